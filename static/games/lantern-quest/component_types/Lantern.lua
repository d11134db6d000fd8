local quest = require("lib.quest")
local show = require("lib.show")

Lantern = { lit = false }

function Lantern:OnUpdate()
  local hero, at = Actor.Find("hero"), self.actor:GetComponent("Rigidbody"):GetPosition()
  if self.lit then
    show.glow(at.x, at.y - 0.8, 5, show.GOLD)
  elseif not hero then
    self:Light(at) -- On the title screen.
  elseif quest.shards() == quest.SHARDS and Vector2.Distance(at, hero:GetComponent("Hero"):Position()) < 1.4 then
    self:Light(at)
    Audio.Play(-1, "shard", false)
    quest.forget()
    Event.Publish("game_won")
  end
end

function Lantern:Light(at)
  local sparks = self.actor:GetComponent("ParticleSystem")
  self.lit, sparks.enabled, sparks.x, sparks.y = true, true, at.x, at.y - 0.9
  self.actor:GetComponent("SpriteRenderer").sprite_column = show.COLUMNS.lit_lantern
  local light = self.actor:AddComponent("Light", { radius = 4, color = "#ffd090", intensity = 1.3, shadows = true })
  self.actor:DoTween(light, { radius = 13 }, 1, { ease = "out_cubic" })
end
