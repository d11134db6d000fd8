Mushroom = {}

function Mushroom:OnTriggerEnter(touch)
  local hero = touch.other:GetComponent("Hero")
  if not hero then return end
  hero:Bounce(28.5)
  Audio.Play("spring")
  local animation = self.actor:GetComponent("SpriteAnimation")
  animation:Restart("bounce")
  self.actor:DoTaskInTime(0.2, function() animation:Play("idle") end)
end
