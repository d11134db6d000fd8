-- The boss. She drops cinders, dives, and lies dazed: that is when to land on her.
local Show = require "lib.show"

Queen = { health = 3, state = "flying" }

local HIGH, FLOOR = 4, 11.1

function Queen:OnStart()
  self.at, self.sprite = self.actor:GetComponent("Transform"), self.actor:GetComponent("SpriteRenderer")
  self.hero = Actor.Find("hero"):GetComponent("Hero")
  self.hero.busy = true
  self.actor:Run(function(actor)
    Time.Wait(0.8)
    Show.Dialogue("A kitten in a hat! Have you come for my supper?|It glows so nicely inside me. You shall not have it.")
    self.hero.busy = false
    Music.Play("queen", true, { fade = 0.5 })
    while self.health > 0 do self:Attack() end
    Music.FadeTo(0, 1.5)
    self.hero.busy, self.sprite.uniforms = true, { amount = 0 }
    Show.Dialogue("Oof. Oh, take it. It was giving me a tummy ache.")
    actor:DoTween(self.sprite.uniforms, { amount = 1 }, 1.5):Wait()
    Music.SetVolume(128)
    Event.Publish("cleared")
  end)
end

function Queen:Fly(x, y, seconds, ease)
  self.actor:DoTween(self.at, { x = math.max(6.5, math.min(17.5, x)), y = y }, seconds, { ease = ease or "in_out_sine" }):Wait()
end

function Queen:Attack()
  local animation = self.actor:GetComponent("SpriteAnimation")
  for _ = 1, 5 - self.health do
    self:Fly(self.hero.at.x, HIGH, 0.5 + 0.15 * self.health)
    Actor.Instantiate("Cinder", { x = self.at.x, y = self.at.y + 1, gravity = 14 })
    Time.Wait(0.3)
  end
  self:Fly(self.hero.at.x, HIGH, 0.6)
  self.sprite.flash = 200
  self.actor:DoTween(self.sprite, { flash = 0 }, 0.6)
  self:Fly(self.at.x, HIGH - 1, 0.6)
  self.state = "diving"
  self:Fly(self.at.x, FLOOR, 0.35, "in_quad")
  Audio.Play("thud")
  Camera.Shake(4, 0.3)
  if self.health < 3 then
    for way = -1, 1, 2 do Actor.Instantiate("Cinder", { x = self.at.x + way, y = FLOOR, speed = way * 5 }) end
  end
  self.state = "dazed"
  animation:Play("dazed")
  local recovery = self.actor:DoTaskInTime(3, function() self.state = "flying" end)
  Time.WaitUntil(function() return self.state == "flying" end)
  recovery:Cancel()
  if self.health == 0 then return end
  animation:Play("fly")
  self:Fly(24 - self.at.x, HIGH, 1)
end

function Queen:OnTriggerEnter(touch)
  if touch.other ~= self.hero.actor then return end
  if self.state == "diving" then self.hero:Fall() end
  if self.state ~= "dazed" or not self.hero:IsAbove(self.at) then return end
  self.health, self.state, self.sprite.flash = self.health - 1, "flying", 255
  self.actor:DoTween(self.sprite, { flash = 0 }, 0.4)
  self.hero:Bounce(20)
  Audio.Play("stomp", { pitch = 0.6 })
  Show.Puff(self.at, 255, 243, 196)
  Time.Freeze(0.15)
end

function Queen:OnUpdate()
  for i = 1, self.health do Image.DrawUI("moth", 2 + 20 * (i - 1), 4) end
end
