-- Waits until the hero comes near, then follows a path to them.
local quest = require("lib.quest")
local show = require("lib.show")

Enemy = { health = 2, speed = 1.6, reach = 0.6, color = { 90, 166, 232 }, guards = "", path = {}, knock = Vector2(0, 0), ticks = 0 }

local SIGHT = 6
local REPLAN_TICKS = 20

function Enemy:OnStart()
  self.body, self.sprite = self.actor:GetComponent("Rigidbody"), self.actor:GetComponent("SpriteRenderer")
  self.hero = Actor.Find("hero"):GetComponent("Hero")
  if quest.has(self.guards) then Actor.Destroy(self.actor) end
end

function Enemy:OnUpdate(dt)
  local at, target = self.body:GetPosition(), self.hero:Position()
  local toward = target - at
  local distance = toward:Normalize()
  if self.ticks % REPLAN_TICKS == 0 then
    self.path = distance < SIGHT and self.hero.enabled and Physics.FindPath(at, target, 1, 0.3, 120) or {}
  end
  if self.path[1] and Vector2.Distance(self.path[1], at) < 0.2 then table.remove(self.path, 1) end
  local heading = distance < 1.2 and toward or (self.path[1] or at) - at
  heading:Normalize()
  local stunned = self.sprite.flash > 0
  Physics.MoveCharacter(self.body, stunned and self.knock or heading * (self.speed * dt))
  if distance < self.reach and not stunned then self.hero:Hurt(toward) end
  self.ticks, self.knock, self.sprite.flash = self.ticks + 1, self.knock * 0.85, math.max(0, self.sprite.flash - 14)
  show.shadow(self.body:GetPosition(), self.sprite.scale_x / show.SCALE, self.actor:GetUID())
end

function Enemy:Hit(direction)
  local at = self.body:GetPosition()
  self.health, self.knock, self.sprite.flash = self.health - 1, direction * 0.2, 255
  Audio.Play(-1, "hit", false)
  show.puff(at, self.color)
  if self.health > 0 then return end
  Actor.Destroy(self.actor)
  if self.guards ~= "" then
    Pickup.Drop(self.guards, at)
  elseif quest.hearts < quest.MAX_HEARTS and math.random() < 0.6 then
    Pickup.Drop("heart", at)
  end
end
