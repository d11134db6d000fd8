local Show = require "lib.show"

Sign = { text = "", StopsWhilePaused = true }

function Sign:OnTriggerEnter(touch)
  self.read = self.read or touch.other:GetName() == "hero"
end

function Sign:OnTriggerExit(touch)
  self.read = self.read and touch.other:GetName() ~= "hero"
end

function Sign:OnUpdate()
  if self.read then Show.Box((self.text:gsub("{jump}", Show.JumpName))) end
end
