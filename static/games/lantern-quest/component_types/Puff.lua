-- Ends a one-shot emitter once its particles have gone.
Puff = { ticks = 30 }

function Puff:OnUpdate()
  self.ticks = self.ticks - 1
  if self.ticks == 0 then Actor.Destroy(self.actor) end
end
