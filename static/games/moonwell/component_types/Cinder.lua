-- Falls and bursts; with a speed, it rolls to the wall first.
local Show = require "lib.show"

Cinder = { speed = 0 }

function Cinder:OnUpdate()
  local body = self.actor:GetComponent("CharacterBody")
  if body.on_wall ~= 0 or self.speed == 0 and body.on_floor then
    Show.Puff(self.actor:GetComponent("Transform"), 255, 160, 60)
    return Actor.Destroy(self.actor)
  end
  body.vx = self.speed
end
