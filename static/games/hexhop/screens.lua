local run = require("run")
local level = require("level")

local screens = {}

local GOLD, PALE, SHADOW = "#ffd84a", "#e4dcff", "#1c1430"

local function label(x, y, text, color, scale)
  hud.text(x + (scale or 1), y + (scale or 1), text, SHADOW, scale)
  hud.text(x, y, text, color, scale)
end

local function centred(y, text, color, scale)
  label((engine.width - hud.text_width(text, scale)) // 2, y, text, color, scale)
end

local function card(title, first, second, prompt)
  hud.panel("panel", 48, 22, 224, 96, 5)
  centred(32, title, GOLD, 3)
  centred(66, first, PALE)
  centred(78, second, PALE)
  if engine.tick % 60 < 42 then centred(100, prompt, "#69e08a") end
end

function screens.draw()
  if run.mode == "title" then
    card("HEXHOP", "Arrows run, Space jumps", run.best and "Best: " .. run.best .. " coins" or "Find the cauldron!", "Press Space")
  elseif run.mode == "won" then
    card("BREWED!", run.coins .. " of " .. run.total .. " coins", "Tumbles: " .. run.falls, "Space plays again")
  else
    hud.image("coin", 3, 2, { src = { 0, 0, 16, 16 } })
    label(20, 7, run.coins, GOLD)
    local name = run.level .. "/" .. #level.NAMES .. " " .. scene.name():upper()
    label(engine.width - hud.text_width(name) - 6, 7, name, PALE)
    if run.mode == "cleared" then centred(56, "Well hopped!", GOLD, 2) end
  end
end

return screens
