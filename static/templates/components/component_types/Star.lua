-- Jumps somewhere else when the moth reaches it. A scene can override `reach`.
Star = { reach = 0.35 }

function Star:OnStart()
  self.transform = self.actor:GetComponent("Transform")
  self.moth = Actor.Find("moth"):GetComponent("Transform")
end

function Star:OnUpdate(dt)
  local at = self.transform
  at.rotation = at.rotation + 60 * dt
  if Vector2.Distance(Vector2(at.x, at.y), Vector2(self.moth.x, self.moth.y)) < self.reach then
    at:SetLocalPosition(math.random() * 5.6 - 2.8, math.random() * 2.6 - 1.2)
    Event.Publish("star_caught")
  end
end
