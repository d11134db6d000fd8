-- Text and panels in the game's one style. Positions are screen pixels.
local ui = { WHITE = { 255, 255, 255 }, GOLD = { 255, 217, 90 }, LILAC = { 203, 190, 255 } }

UI.SetTheme { font = "fredoka", size = 30, row_height = 60 }

function ui.text(text, x, y, size, color, align, width)
  Text.Draw(text, x, y, "fredoka", size, color[1], color[2], color[3], 255,
    { align = align or "center", width = width, outline = size // 14 + 1, outline_color = { 35, 26, 59, 255 } })
end

function ui.panel(heading)
  Image.DrawUIScaled("panel", 250, 100, 0.5, 0.5, 255, 255, 255, 255, 5)
  ui.text(heading, 480, 120, 44, ui.WHITE)
end

--- The one button of a screen. Returns whether it was chosen.
function ui.button(label)
  local chosen
  UI.Panel({ y = 92, width = 300, padding = 0 }, function() chosen = UI.Button(label) end)
  return chosen
end

function ui.star(x, y, scale, lit)
  local shade = lit and 255 or 70
  Image.DrawUIScaled("star", x - 48 * scale, y - 48 * scale, scale, scale, shade, shade, 255, 255, 6)
end

return ui
