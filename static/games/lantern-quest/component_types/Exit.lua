local quest = require("lib.quest")

Exit = { Properties = { scene = { type = "string", required = true }, arrival = { type = "vector2" } } }

function Exit:OnUpdate()
  local at = self.actor:GetComponent("Transform")
  if Vector2.Distance(Vector2(at.x, at.y), Actor.Find("hero"):GetComponent("Hero"):Position()) < 0.5 then
    quest.state.scene, quest.state.x, quest.state.y = self.scene, self.arrival.x, self.arrival.y
    quest.save()
    Scene.Load(self.scene)
  end
end
