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

UI.SetTheme { size = 11, row_height = 22 }

--- States a card's button, and returns whether it or the pad has chosen it.
function screens.choose(text)
  if input.pressed("a") or input.pressed("select") then return true end
  local chosen
  UI.Panel({ y = 14, width = 110, padding = 0 }, function() chosen = UI.Button(text) end)
  return chosen
end

local function thumbs()
  local pen = { screen = true, color = "#ffffff60" }
  Shape.Polygon({ 12, 156, 32, 143, 32, 169 }, pen)
  Shape.Polygon({ 78, 156, 58, 143, 58, 169 }, pen)
  Shape.Circle(288, 154, 16, pen)
end

local function card(title, first, second)
  hud.panel("panel", 48, 22, 224, 100, 5)
  centred(32, title, GOLD, 3)
  centred(66, first, PALE)
  centred(78, second, PALE)
end

function screens.draw()
  if run.mode == "title" then
    card("HEXHOP", Input.GetLastDevice() == "touch" and "Left runs, right jumps" or "Arrows run, Space jumps", run.best and "Best: " .. run.best .. " coins" or "Find the cauldron!")
  elseif run.mode == "won" then
    card("BREWED!", run.coins .. " of " .. run.total .. " coins", "Tumbles: " .. run.falls)
  else
    if Input.GetLastDevice() == "touch" then thumbs() end
    hud.image("coin", 3, 2, { src = { 0, 0, 16, 16 } })
    label(20, 7, run.coins, GOLD)
    local name = run.level .. "/" .. #level.NAMES .. " " .. scene.name():upper()
    label(engine.width - hud.text_width(name) - 6, 7, name, PALE)
    if run.mode == "cleared" then centred(56, "Well hopped!", GOLD, 2) end
  end
end

return screens
