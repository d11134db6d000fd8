local brews = require("lib.brews")
local effects = require("lib.effects")

Potion = { brew = "thump", ticks_left = 300, landed = false, whole = true, velocity = Vector2(0, 0) }

local TICKS_AFTER_LANDING = 100
local SPLIT_SPEED = 2

function Potion.Launch(brew, at, velocity)
  local potion = Actor.Instantiate("Potion"):GetComponent("Potion")
  potion.brew, potion.velocity = brew, velocity
  potion.body:SetPosition(at)
  potion.actor:GetComponent("SpriteRenderer"):SetSpriteCell(1, brews[brew].column)
  effects.tint(potion.trail, brews[brew].color)
  return potion
end

function Potion:OnAwake()
  self.body, self.trail = self.actor:GetComponent("Rigidbody"), self.actor:GetComponent("ParticleSystem")
end

function Potion:OnStart()
  self.body:SetVelocity(self.velocity)
  self.body:SetAngularVelocity(900)
end

function Potion:OnUpdate()
  local at = self.body:GetPosition()
  self.velocity, self.trail.x, self.trail.y = self.body:GetVelocity(), at.x, at.y
  self.ticks_left = self.ticks_left - 1
  if self.ticks_left <= 0 or math.abs(at.x) > 12 then self:Vanish() end
end

function Potion:Split()
  if self.brew ~= "split" or self.landed or not self.whole then return end
  self.whole = false
  effects.sound("magic")
  for side = -1, 1, 2 do
    Potion.Launch("split", self.body:GetPosition(), self.velocity + Vector2(0, side * SPLIT_SPEED)).whole = false
  end
end

function Potion:OnCollisionEnter()
  if self.landed then return end
  self.landed, self.ticks_left = true, TICKS_AFTER_LANDING
  local at = self.body:GetPosition()
  if self.brew == "boom" then
    effects.explode(at, 2.6)
    self:Vanish()
  elseif self.brew == "float" then
    effects.sound("magic")
    effects.burst(at, brews.float.color, 40, 3.2)
    effects.around(at, 2.4, function(piece) piece:Float(80) end)
    self:Vanish()
  end
end

function Potion:Vanish()
  effects.burst(self.body:GetPosition(), brews[self.brew].color, 8, 1.2)
  Actor.Destroy(self.actor)
end
