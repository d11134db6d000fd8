-- What several components draw. A tile is one unit and 16 pixels of art.
local show = { SCALE = 100 / 16, WHITE = { 246, 242, 228 }, GOLD = { 255, 217, 90 } }

show.COLUMNS = { shard = 1, key = 2, heart = 3, lost_heart = 4, lit_lantern = 7 }

UI.SetTheme { font = "pixelify", size = 20, row_height = 40 }

--- Centred on x, and wrapped if a width is given.
function show.text(text, x, y, size, color, width)
  Text.Draw(text, width and x - width / 2 or x, y, "pixelify", size, color[1], color[2], color[3], 255,
    { align = "center", width = width, outline = 2, outline_color = { 30, 26, 46, 255 } })
end

function show.shadow(at, size, key)
  Image.DrawEx("shadow", at.x, at.y + 0.25, 0, show.SCALE * size, show.SCALE * size, 0.5, 0.5, 255, 255, 255, 255, -1, key)
end

function show.glow(x, y, size, color)
  local pulse = size * show.SCALE * (1 + math.sin(Application.GetFrame() / 14) * 0.08)
  Image.DrawEx("glow", x, y, 0, pulse, pulse, 0.5, 0.5, color[1], color[2], color[3], 130, -1)
end

function show.puff(at, color)
  local particles = Actor.Instantiate("Puff"):GetComponent("ParticleSystem")
  particles.x, particles.y = at.x, at.y
  particles.start_color_r, particles.start_color_g, particles.start_color_b = table.unpack(color)
end

return show
