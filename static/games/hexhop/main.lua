local run = require("run")
local level = require("level")
require("witch")
require("things")
local screens = require("screens")

function game.init()
  level.populate()
  run.best = (save.read("record") or {}).coins
  Music.SetVolume(70)
  Music.Play("theme", true)
end

local function finish()
  run.mode = "won"
  if run.coins > (run.best or -1) then
    run.best = run.coins
    save.write("record", { coins = run.coins })
  end
  trace("game_won", { coins = run.coins, falls = run.falls })
end

function game.update()
  if run.mode == "title" and screens.choose("Play") then
    run.mode = "play"
  elseif run.mode == "won" and screens.choose("Play again") then
    run.restart()
    level.load(1)
  elseif run.mode == "cleared" and engine.tick >= run.cleared_at + 60 then
    if run.level == #level.NAMES then
      finish()
    else
      level.load(run.level + 1)
    end
  end
  level.follow()
end

game.draw = screens.draw

invariant("witch_outside_walls", function()
  local witch = scene.find("witch")
  local column, row = map.cell(witch.x, witch.y)
  return not map.has(column, row, "solid")
end)
