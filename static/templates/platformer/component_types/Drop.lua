Drop = {}

function Drop:OnTriggerEnter()
  Actor.Destroy(self.actor)
  Event.Publish("collected")
end
