local night = require("night")
require("folk")
require("village")

-- Prefab, x and z of its corner, and its turn.
local PLAN = {
  { "homestead", -7.5, -6, 0 }, { "homestead", 4.5, 1.5, 270 }, { "windmill", 3.5, -7.5, 0 },
  { "grove", -9.5, 1.5, 0 }, { "grove", 6.5, -5, 90 }, { "grove", -5, -11, 180 },
  { "lantern", -10.5, -2, 0 }, { "lantern", 0.8, -10, 0 }, { "lantern", 9.5, -0.5, 0 },
  { "lantern", 4, 8, 0 }, { "lantern", -5, 7.5, 0 }, { "lantern", -3.5, 2, 0 },
}

local eye

local function build()
  for index, item in ipairs(PLAN) do
    scene.spawn_prefab(item[1], item[2], 0, item[3], item[4], item[1] .. index)
  end
  night.lanterns, night.lit, night.hearts, night.ticks = #scene.tagged("dark"), 0, 3, 0
  night.raise_ghost(-8, -8)
end

-- Glides between a view of the whole island and one over the keeper's shoulder.
local function follow()
  local keeper = scene.find("keeper")
  local wanted = night.mode == "play" and { keeper.x, keeper.z, 0.55 } or { 0, 1.5, 1.1 }
  eye = eye or wanted
  for i = 1, 3 do eye[i] = eye[i] + (wanted[i] - eye[i]) * 0.07 end
  local x, z, distance = table.unpack(eye)
  camera.set { position = { x, 16 * distance, z + 21 * distance }, target = { x, 0.5, z - 1 } }
end

function game.init()
  build()
  follow()
  Music.SetVolume(80)
  Music.Play("theme", true)
end

-- States the card's button, and returns whether it or the pad has chosen it.
local function chosen()
  local yes = input.pressed("a") or input.pressed("select")
  UI.Panel({ y = 68, width = 130, padding = 0 }, function() yes = UI.Button(night.mode == "title" and "Play" or "Play again") or yes end)
  return yes
end

function game.update()
  if night.mode == "play" then
    night.ticks = night.ticks + 1
  elseif engine.tick > night.ended_at + 45 and chosen() then
    if night.mode ~= "title" then
      scene.load("main")
      build()
    end
    night.mode = "play"
  end
  follow()
end

local function centred(y, text, color, scale)
  local x = (engine.width - hud.text_width(text, scale)) // 2
  hud.text(x + 1, y + 1, text, "#141238", scale)
  hud.text(x, y, text, color, scale)
end

local function card(title, line)
  centred(14, title, "#ffe07a", 3)
  hud.panel("panel", 72, 222, 336, 38, 5)
  centred(230, line, "#e4dcff")
  centred(245, Input.GetLastDevice() == "touch" and "Drag on the left. Tap on the right." or "Arrows walk. Space leaps.", "#ffe07a")
end

local function icons(x, frame, count, full, color)
  for i = 1, count do
    hud.image("icons", x + i * 14 - 14, 10, { src = { frame * 12, 0, 12, 12 }, color = i <= full and color or "#4c4a70" })
  end
end

function game.draw()
  if night.mode == "title" then
    card("LANTERN ISLE", "Light every lantern. Leap the ghosts.")
  elseif night.mode == "won" then
    card("ALL AGLOW!", ("The village was lit in %.1f seconds."):format(night.ticks / 60))
  elseif night.mode == "lost" then
    card("SNUFFED OUT", "You lit " .. night.lit .. " of " .. night.lanterns .. " lanterns.")
  else
    hud.panel("panel", 5, 5, night.lanterns * 14 + 10, 22, 5)
    icons(11, 0, night.lanterns, night.lit, "#ffe07a")
    hud.panel("panel", 423, 5, 52, 22, 5)
    icons(429, 1, 3, night.hearts, "#ff7d96")
    if night.lit == night.lanterns then centred(246, "Now light the beacon in the square!", "#ffe07a") end
  end
end
