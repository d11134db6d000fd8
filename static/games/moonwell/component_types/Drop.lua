local Show = require "lib.show"

Drop = {}

function Drop:OnTriggerEnter(touch)
  if not touch.other:GetComponent("Hero") then return end
  Event.Publish("drop")
  Audio.Play("drop")
  Show.Puff(self.actor:GetComponent("Transform"), 127, 227, 224)
  Actor.Destroy(self.actor)
end
