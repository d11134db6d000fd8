Gate = {}

function Gate:OnTriggerEnter(touch)
  local hero = touch.other:GetComponent("Hero")
  if not hero or hero.busy then return end
  hero.busy = true
  Event.Publish("cleared")
end
