-- Hangs the body that is `length` below a balloon from it. The joint ends with either of them.
Rope = { Properties = { length = { type = "float", required = true } } }

function Rope:OnStart()
  local balloon = self.actor:GetComponent("Rigidbody")
  self.top = balloon:GetPosition()
  local bottom = self.top + Vector2(0, self.length)
  self.load = Physics.OverlapCircle(bottom, 0.1, false)[1]:GetComponent("Rigidbody")
  self.joint = Physics.ConnectDistance(balloon, self.load, self.top, bottom)
  self.joint:SetLimits(true, 0, self.length)
end

function Rope:OnUpdate()
  if not self.joint:IsValid() then return end
  local span = self.load:GetPosition() - self.top
  local degrees = math.deg(math.atan(span.y, span.x))
  Image.DrawEx("line", self.top.x, self.top.y, degrees, span:Length() * 25, 1, 0, 0.5, 255, 233, 176, 255, -1)
end
