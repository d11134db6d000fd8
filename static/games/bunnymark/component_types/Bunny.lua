-- Units and units a tick. The screen is 9.6 by 5.4 units, with the origin at its centre.
local SIDE, FLOOR, GRAVITY = 4.68, 2.58, 0.003

Bunny = { x = 0.0, y = 0.0, vx = 0.0, vy = 0.0, hop = 0.1 }

function Bunny:OnAwake()
  self.transform = self.actor:GetComponent("Transform")
end

function Bunny:OnUpdate()
  local x, y = self.x + self.vx, self.y + self.vy
  self.vy = self.vy + GRAVITY
  if x < -SIDE or x > SIDE then
    x, self.vx = self.x, -self.vx
  end
  if y > FLOOR then
    y, self.vy = FLOOR, -self.hop
  end
  self.x, self.y = x, y
  self.transform:SetLocalPosition(x, y)
end
