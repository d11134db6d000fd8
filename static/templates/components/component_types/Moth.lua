-- The player. Edit this file while `moonbrew serve` runs, and the game follows.
local SPEED = 3 -- units a second; a unit is 100 pixels

Moth = {}

function Moth:OnStart()
  self.transform = self.actor:GetComponent("Transform")
end

function Moth:OnUpdate(dt)
  local move = Input.GetActionVector("move") -- see actions.json
  local at = self.transform
  at.x = math.max(-3, math.min(3, at.x + move.x * SPEED * dt))
  at.y = math.max(-1.6, math.min(1.6, at.y + move.y * SPEED * dt))
  at.rotation = move.x * 15
end
