-- Hurts to touch. Unless it is prickly, landing on it is the end of it.
local Show = require "lib.show"

Foe = { prickly = false }

function Foe:OnTriggerEnter(touch)
  local hero, at = touch.other:GetComponent("Hero"), self.actor:GetComponent("Transform")
  if not hero then return end
  if self.prickly or not hero:IsAbove(at) then return hero:Fall() end
  hero:Bounce(16)
  Audio.Play("stomp", { at = at })
  Show.Puff(at, 240, 140, 160)
  Time.Freeze(0.05)
  Actor.Destroy(self.actor)
end
