-- Draws the data. It is a component and not a system so that the picture stays during a pause.
View = { moths = 0 }

local WINGS = { { "moth_open", "moth_shut" }, { "hawk_open", "hawk_shut" } }
local TINTS = { { 236, 226, 205 }, { 190, 178, 240 }, { 160, 214, 226 } }

local function draw(image, x, y, scale, alpha, order)
  Image.DrawEx(image, x, y, 0, scale, scale, 0.5, 0.5, 255, 255, 255, alpha, order)
end

local function drawLantern(lantern, frame)
  local x, y = lantern.x, lantern.y
  draw("glow", x, y, 1 + lantern.light / 70 + math.sin(frame / 7) * 0.04, 255, 1)
  draw("lantern", x, y - 0.03, 1, 255, 5)
  for spark = 1, 3 do
    local angle = lantern.spin + spark * 2 * math.pi / 3
    draw("spark", x + 0.6 * math.cos(angle), y + 0.6 * math.sin(angle), 1, 255, 5)
  end
  if lantern.flare then draw("ring", x, y, lantern.flare * 0.8, 255 - lantern.flare * 70, 6) end
end

local function bar(x, label, fraction, r, g, b)
  Text.Draw(label, x, 10, "fredoka", 16, 226, 222, 255, 255)
  Image.DrawRect(x, 32, 180, 12, 8, 6, 26, 200)
  Image.DrawRect(x + 2, 34, 176 * fraction, 8, r, g, b, 255)
end

function View:drawMoths(frame)
  local count = 0
  for _, body, moth in db:query("Body", "Moth") do
    local tint = TINTS[moth.kind]
    count = count + 1
    Image.DrawEx(WINGS[1][(frame // 4 + moth.kind) % 2 + 1], body.x, body.y, math.deg(math.atan(body.vy, body.vx)),
      1, 1, 0.5, 0.5, tint[1], tint[2], tint[3], 255, 3)
  end
  for _, body in db:query("Body", "Hawk") do
    Image.DrawEx(WINGS[2][frame // 3 % 2 + 1], body.x, body.y, math.deg(math.atan(body.vy, body.vx)), 1, 1, 0.5, 0.5, 255, 255, 255, 255, 7)
  end
  self.moths = count
end

function View:OnLateUpdate()
  local frame = Application.GetFrame()
  draw("sky", 0, 0, 1.03, 255, 0)
  local _, night, lantern = db:query("Night", "Lantern")()
  if not night then return drawLantern({ x = 0, y = 0.2, light = 100, spin = frame / 12 }, frame) end
  frame = math.floor(night.time * 60)
  draw("dawn", 0, 0, 16, 200 * (night.time / night.length) ^ 3, 0)
  drawLantern(lantern, frame)
  self:drawMoths(frame)
  for _, ember in db:query("Ember") do draw("spark", ember.x, ember.y - (0.5 - ember.life) * 0.4, ember.life * 1.4, 255, 4) end
  for _, drop in db:query("Drop") do draw("drop", drop.at.x, drop.at.y + math.sin(frame / 10) * 0.04, 1, 255, 6) end
  bar(20, "Light", lantern.light / 100, 255, 214, 102)
  bar(220, lantern.oil == 1 and "Flare: Space" or "Flare", lantern.oil, 110, 240, lantern.oil == 1 and 200 or 120)
  bar(760, "Dawn", math.min(1, night.time / night.length), 255, 150, 150)
  Text.Draw(self.moths .. " moths", 580, 18, "fredoka", 20, 226, 222, 255, 255, { align = "center", outline = 2 })
end

function View:OnAgentObserve()
  local _, night, lantern = db:query("Night", "Lantern")()
  local _, drop = db:query("Drop")()
  return { night = night, lantern = lantern, drop = drop and { x = drop.at.x, y = drop.at.y } }
end
