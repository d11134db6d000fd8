-- Plays physics, maths, tweens, poses and particles, and folds every bit that it can see into a digest for each.
Hero = {}
local digests = { maths = 0, text = 0, physics = 0, tweens = 0, poses = 0 }
local bodies, tweened, tick, state = {}, {}, 0, 1

local function fold(part, ...)
  for _, value in ipairs { ... } do
    local bits = value ~= value and 1 or string.unpack("i8", string.pack("d", value))
    digests[part] = (digests[part] ~ digests[part] >> 29) * 31 + bits
  end
end

-- From -1 to 1. SameBitsTest draws the same numbers for StrictMath.
local function draw()
  state = state * 6364136223846793005 + 1442695040888963407
  return (state >> 11) / 0x1p52 - 1
end

local function add(fields)
  local body = Actor.Instantiate("Empty"):AddComponent("Rigidbody")
  for key, value in pairs(fields) do body[key] = value end
  bodies[#bodies + 1] = body
  return body
end

local function link()
  for i, kind in ipairs { "Distance", "Revolute", "Weld", "Prismatic", "Wheel", "Motor" } do
    local a, b = bodies[4 + 2 * i], bodies[5 + 2 * i]
    local second = kind == "Distance" and b:GetPosition() or Vector2(0.6, 0.8)
    local joint = Physics["Connect" .. kind](a, b, a:GetPosition(), second)
    if kind == "Revolute" or kind == "Wheel" then joint:SetMotor(true, 200, 30) end
    if kind == "Distance" or kind == "Weld" then joint:SetSpring(true, 3, 0.4) end
    if kind == "Prismatic" then joint:SetLimits(true, -0.5, 0.5) end
  end
end

function Hero:OnStart()
  add { body_type = "static", y = 0.5, width = 30 }
  for x = -5, 5, 10 do add { body_type = "static", x = x, y = -10, height = 20 } end
  self.paddle = add { body_type = "kinematic", y = -1, width = 3, height = 0.2, rotation = 20 }
  for i = 1, 40 do
    add { x = i % 7 - 3 + i / 300, y = -2 - i // 7 * 1.3, rotation = i * 17, density = 1 + i % 4, has_trigger = false,
          collider_type = ({ "circle", "box", "capsule" })[i % 3 + 1], radius = 0.3, width = 0.4 + i % 5 / 10,
          bounciness = i % 4 / 5, friction = i % 5 / 5, precise = i % 6 == 0 }
  end
  for shape in ("quad cubic quart quint sine expo circ back elastic bounce"):gmatch("%a+") do
    tweened[#tweened + 1] = { value = 0.1 }
    self.actor:DoTween(tweened[#tweened], { value = 7.3 }, 9.5, { ease = "in_out_" .. shape })
  end
  self.sparks = self.actor:AddComponent("ParticleSystem")
  self.sparks.start_speed_max, self.sparks.rotation_speed_max, self.sparks.drag_factor = 0.05, 7, 0.97
  self.child = Actor.Instantiate("Empty")
  self.arm = self.child:AddComponent("Transform")
end

function Hero:OnUpdate()
  tick = tick + 1
  if tick == 3 then
    link()
    self.paddle:SetAngularVelocity(70)
  end
  for _ = 1, 10 do
    local unit, x, y = draw(), draw() * 20, draw() * 1e9
    local size = math.abs(x)
    fold("maths", math.sin(x), math.cos(x), math.tan(x), math.sin(y), math.asin(unit), math.acos(unit), math.atan(x),
      math.atan(unit, x), math.exp(x), math.log(size), math.log(size, 10), size ^ (unit * 9), math.sinh(x), math.cosh(x),
      math.tanh(x), 1.1 ^ 7.3)
  end
  local n = draw() * 10.0 ^ (tick % 40 - 20)
  local text = ("%s %.17g %.5f %e %a"):format(n, n, n, n, n)
  fold("text", tonumber(tostring(n)), math.log(math.abs(n), 2), n % 0.37, text:byte(1, -1))
  for _, target in ipairs(tweened) do fold("tweens", target.value) end
  if tick < 3 then return end

  for _, body in ipairs(bodies) do
    local at, speed, up = body:GetPosition(), body:GetVelocity(), body:GetUpDirection()
    fold("physics", at.x, at.y, speed.x, speed.y, up.x, up.y, body:GetRotation(), body:GetAngularVelocity())
  end
  local hit = Physics.Raycast(Vector2(0, -15), Vector2(math.sin(tick) / 4, 1), 30)
  if hit then fold("physics", hit.point.x, hit.point.y, hit.normal.x, hit.normal.y) end

  self.actor:GetComponent("Transform").rotation = tick * 1.7
  self.child:SetParent(self.actor)
  self.arm.x, self.arm.rotation = 1.3, tick * -0.9
  self.child:SetParent(nil)
  local turned = Quaternion.angleAxis(tick / 7, Vec3(1, 2, 3)) * Vec3(0.1, 0.2, 0.3)
  fold("poses", self.arm.x, self.arm.y, self.arm.rotation, turned.x, turned.y, turned.z)
end

function Hero:OnAgentCommand()
  local texts = {}
  for part, digest in pairs(digests) do texts[part] = ("%016x"):format(digest) end
  return texts
end
