-- A gloom blinks, and looks alarmed when it moves or a potion is near.
Face = {}

local SMUG, BLINK, ALARMED = 1, 2, 3

function Face:OnUpdate()
  local body, potion = self.actor:GetComponent("Rigidbody"), Actor.Find("potion")
  local threatened = potion and Vector2.Distance(potion:GetComponent("Rigidbody"):GetPosition(), body:GetPosition()) < 4
  local blinking = (Application.GetFrame() + self.actor:GetUID() * 53) % 190 < 9
  local face = (threatened or body:GetVelocity():Length() > 1) and ALARMED or blinking and BLINK or SMUG
  self.actor:GetComponent("SpriteRenderer"):SetSpriteCell(1, face)
end
