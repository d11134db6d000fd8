-- Text and panels in the game's one style. Positions are screen pixels.
local ui = { WHITE = { 255, 255, 255 }, GOLD = { 255, 217, 90 }, LILAC = { 203, 190, 255 } }

function ui.text(text, x, y, size, color, align)
  Text.Draw(text, x, y, "fredoka", size, color[1], color[2], color[3], 255,
    { align = align or "center", outline = size // 14 + 1, outline_color = { 35, 26, 59, 255 } })
end

function ui.panel(heading)
  Image.DrawUIScaled("panel", 250, 100, 0.5, 0.5, 255, 255, 255, 255, 5)
  ui.text(heading, 480, 120, 44, ui.WHITE)
end

function ui.prompt(text, y)
  ui.text(text, 480, y + math.sin(Application.GetFrame() / 12) * 2, 24, ui.GOLD)
end

function ui.star(x, y, scale, lit)
  local shade = lit and 255 or 70
  Image.DrawUIScaled("star", x - 48 * scale, y - 48 * scale, scale, scale, shade, shade, 255, 255, 6)
end

return ui
