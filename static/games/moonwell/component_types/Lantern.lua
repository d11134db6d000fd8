-- A checkpoint.
local Show = require "lib.show"

Lantern = {}

function Lantern:OnTriggerEnter(touch)
  local hero, at = touch.other:GetComponent("Hero"), self.actor:GetComponent("Transform")
  if not hero then return end
  hero.home = Vector2(at.x, at.y)
  if not self.actor:GetComponent("SpriteAnimation"):Play("lit") then return end
  Audio.Play("lantern")
  Show.Puff(at, 255, 216, 102)
  self.actor:DoTween(self.actor:GetComponent("Light"), { radius = 7 }, 0.6, { ease = "out_back" })
end
