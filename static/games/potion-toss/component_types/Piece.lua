-- Anything that takes damage from impacts: blocks, kegs, balloons and the glooms themselves.
local effects = require("lib.effects")

Piece = { material = "wood", health = 7, points = 100, blast = 0, floating = 0, velocity = Vector2(0, 0) }

local MATERIALS = {
  wood = { color = { 212, 154, 90 }, knock = "wood", crack = "wood" },
  ice = { color = { 190, 236, 250 }, knock = "wood", crack = "ice" },
  stone = { color = { 154, 151, 181 }, knock = "stone", crack = "stone" },
  gloom = { color = { 190, 140, 255 }, knock = "wood", crack = "pop" },
  balloon = { color = { 255, 122, 176 }, knock = "pop", crack = "pop" },
}
local HARMLESS_SPEED = 1.6
local WORLD_EDGE = 11

function Piece:OnAwake()
  self.body, self.sprite = self.actor:GetComponent("Rigidbody"), self.actor:GetComponent("SpriteRenderer")
  self.full_health = self.health
end

function Piece:OnUpdate()
  -- A contact is reported after the step that has already stopped the bodies, so keep the speed from before it.
  self.velocity = self.body:GetVelocity()
  self.sprite.flash = math.max(self.floating > 0 and 70 or 0, self.sprite.flash - 25)
  if self.floating > 0 then
    self.floating = self.floating - 1
    if self.floating == 0 then self.body:SetGravityScale(1) end
  end
  if self.health <= 0 or math.abs(self.body:GetPosition().x) > WORLD_EDGE then self:Break() end
end

function Piece:OnCollisionEnter(collision)
  local other = collision.other:GetComponent("Piece") or collision.other:GetComponent("Potion")
  local speed = math.abs(Vector2.Dot(other and self.velocity - other.velocity or self.velocity, collision.normal))
  if speed > HARMLESS_SPEED then
    local mass = other and other.body:GetMass() or 0
    effects.sound(MATERIALS[self.material].knock, math.min(110, speed * 14))
    self:Hurt((speed - HARMLESS_SPEED) * (mass > 0 and math.min(mass, 3) * 0.6 or 0.7))
  end
end

function Piece:Hurt(damage)
  self.health = self.health - damage
  self.sprite.flash = math.min(200, damage * 80)
  if self.health < self.full_health * 0.6 and self.actor:GetName() == "block" then self.sprite:SetSpriteCell(1, 2) end
end

function Piece:Float(ticks)
  self.floating = ticks
  self.body:SetGravityScale(-0.45)
end

function Piece:Break()
  local at, material = self.body:GetPosition(), MATERIALS[self.material]
  Actor.Destroy(self.actor)
  effects.sound(material.crack)
  effects.burst(at, material.color, 14)
  if self.material == "gloom" then effects.burst(at, material.color, 12, 2) end
  if self.blast > 0 then effects.explode(at, self.blast) end
  Event.Publish("scored", { points = self.points, at = at })
end
