local quest = require("lib.quest")
local show = require("lib.show")

Hero = { facing = Vector2(0, 1), knock = Vector2(0, 0), swing = 0, grace = 0 }

local SPEED = 4.8
local SWING_TICKS, GRACE_TICKS = 16, 70
local BLADE_OFFSET, BLADE_RADIUS = 0.7, 0.75

function Hero:OnAwake()
  self.body, self.sprite = self.actor:GetComponent("Rigidbody"), self.actor:GetComponent("SpriteRenderer")
  self.animation, self.at = self.actor:GetComponent("SpriteAnimation"), self.actor:GetComponent("Transform")
  self.area = Actor.Find("map"):GetComponent("Area")
  if quest.state.x then self.at:SetLocalPosition(quest.state.x, quest.state.y) end
end

function Hero:Position()
  return Vector2(self.at.x, self.at.y)
end

function Hero:OnUpdate(dt)
  local walk = Input.GetActionVector("walk")
  local walking = walk:Length() > 0
  if walking and self.swing == 0 then
    local across = math.abs(walk.x) >= math.abs(walk.y)
    self.facing = across and Vector2(walk.x > 0 and 1 or -1, 0) or Vector2(0, walk.y > 0 and 1 or -1)
    self.area:Push(self:Position() + self.facing * 0.5)
  end
  Physics.MoveCharacter(self.body, walk * (SPEED * dt * (self.swing > 0 and 0.4 or 1)) + self.knock)
  self.knock, self.swing, self.grace = self.knock * 0.8, math.max(0, self.swing - 1), math.max(0, self.grace - 1)
  if Input.GetActionDown("act") and self.swing == 0 then self:Swing() end

  local view = self.facing.x ~= 0 and "side" or self.facing.y < 0 and "up" or "down"
  self.animation:Play((walking and "walk_" or "stand_") .. view)
  self.sprite.scale_x = self.facing.x < 0 and -show.SCALE or show.SCALE
  self.sprite.a = self.grace % 8 >= 4 and 90 or 255
end

function Hero:Swing()
  self.swing = SWING_TICKS
  Audio.Play(-1, "swing", false)
  local blade, aside = self:Position() + self.facing * BLADE_OFFSET, Vector2(self.facing.y, self.facing.x)
  for side = -1, 1 do self.area:Cut(blade + self.facing * 0.2 + aside * (side * 0.4)) end
  for _, actor in ipairs(Physics.OverlapCircle(blade, BLADE_RADIUS, false)) do
    local enemy = actor:GetComponent("Enemy")
    if enemy then enemy:Hit(self.facing) end
  end
end

function Hero:Hurt(direction)
  if self.grace > 0 or not self.enabled then return end
  quest.hearts, self.grace, self.knock = quest.hearts - 1, GRACE_TICKS, direction * 0.25
  Audio.Play(-1, "hurt", false)
  Camera.Shake(5, 0.25)
  if quest.hearts == 0 then Event.Publish("fell") end
end

function Hero:OnDeactivate()
  self.animation:Play("stand_down")
  self.sprite.a = 255
end

function Hero:OnAnimationEvent(event)
  if event.marker == "step" then Audio.Play(-1, "step", false) end
end

function Hero:OnLateUpdate()
  Camera.SetPosition(self.at.x, self.at.y)
  show.shadow(self.at, 1, "hero")
  local left = self.swing / SWING_TICKS
  if left > 0.4 then
    local degrees = math.deg(math.atan(self.facing.y, self.facing.x)) + (0.7 - left) * 120
    Image.DrawEx("slash", self.at.x, self.at.y - 0.1, degrees, show.SCALE, show.SCALE * 0.8, 0.1, 0.5, 255, 255, 255, left * 300, 1, "slash")
  end
end
