-- Pins a plank to the ground at its middle.
Hinge = {}

function Hinge:OnStart()
  local body = self.actor:GetComponent("Rigidbody")
  self.at = body:GetPosition()
  -- The motor is the hinge's friction, which keeps the plank level until something heavy lands.
  local joint = Physics.ConnectRevolute(Actor.Find("ground"):GetComponent("Rigidbody"), body, self.at)
  joint:SetMotor(true, 0, 3)
  joint:SetLimits(true, -18, 18)
end

function Hinge:OnUpdate()
  Image.DrawEx("pivot", self.at.x, self.at.y, 0, 1.3, 1.36, 0.5, 0.26, 255, 255, 255, 255, 1)
end
