local FIRST, POUR, MOST = 300, 100, 200000
local COATS = { { 255, 255, 255 }, { 255, 200, 220 }, { 255, 232, 160 }, { 175, 240, 205 }, { 175, 215, 255 }, { 215, 190, 255 } }

Hutch = { count = 0 }

function Hutch:Release(count, x, y)
  for _ = 1, math.min(count, MOST - self.count) do
    local actor = Actor.Instantiate("Bunny")
    local bunny, sprite = actor:GetComponent("Bunny"), actor:GetComponent("SpriteRenderer")
    bunny.x, bunny.y = x, y
    bunny.vx, bunny.vy = (math.random() - 0.5) * 0.12, -math.random() * 0.1
    bunny.hop = 0.05 + math.random() * 0.11
    bunny.transform:SetLocalPosition(x, y)
    sprite.r, sprite.g, sprite.b = table.unpack(COATS[math.random(#COATS)])
    self.count = self.count + 1
  end
end

function Hutch:OnStart()
  self:Release(FIRST, 0.0, 0.0)
end

function Hutch:OnUpdate()
  local pointer = Input.GetTouches()[1] or (Input.GetMouseButton(1) and Input.GetMousePosition())
  if pointer then
    local point = Camera.ScreenToWorld(math.max(20, math.min(940, pointer.x)), pointer.y)
    self:Release(POUR, point.x, point.y)
  elseif Input.GetKey("space") then
    self:Release(POUR, 0.0, -1.0)
  end
  UI.Panel({ anchor = "top_right", focus = false, padding = 0 }, function()
    if UI.Button("Start over") or Input.GetKeyDown("r") then Scene.Load("main") end
  end)
  local style = { align = "center", outline = 3, outline_color = { 24, 20, 58 } }
  Text.Draw(self.count .. " bunnies", 480, 20, "pixel", 40, 255, 246, 214, 255, style)
  Text.Draw("Hold the mouse, a finger or Space for more.", 480, 74, "pixel", 16, 207, 208, 255, 255, style)
end
