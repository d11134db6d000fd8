local Show = require "lib.show"

Hero = { speed = 7.5, jump = 19.5, wish = 0, StopsWhilePaused = true }

local COYOTE, BUFFER = 0.1, 0.12 -- seconds in which a late or an early press still jumps

function Hero:OnStart()
  local actor = self.actor
  self.at, self.body = actor:GetComponent("Transform"), actor:GetComponent("CharacterBody")
  self.sprite, self.animation = actor:GetComponent("SpriteRenderer"), actor:GetComponent("SpriteAnimation")
  self.map = Actor.Find(Scene.GetCurrent()):GetComponent("Tilemap")
  self.home = Vector2(self.at.x, self.at.y)
  self.sprite.uniforms = { amount = 0 }
  Camera.SetBounds(0, 0, self.map.width, self.map.height)
  Camera.Follow(actor, { smoothing = 0.15, dead_zone = { 1, 3 }, look_ahead = 0.25, offset = { 0, -1 } })
end

function Hero:OnUpdate(dt)
  local body, move = self.body, self.busy and Vector2(0, 0) or Input.GetActionVector("move")
  local way = move.x > 0.3 and 1 or move.x < -0.3 and -1 or 0
  local grip = (body.on_floor and 80 or 55) * dt
  body.vx = body.vx + math.max(-grip, math.min(grip, way * self.speed - body.vx))
  if way ~= 0 then self.sprite.scale_x = way end
  if move.y > 0.8 then body:DropThrough() end

  self.wish = Input.GetActionDown("jump") and not self.busy and BUFFER or math.max(0, self.wish - dt)
  if self.wish > 0 and body.air_time < COYOTE and body.vy >= 0 then
    body.vy, self.wish, self.jumping = -self.jump, 0, true
    Audio.Play("jump")
  elseif self.jumping and not Input.GetAction("jump") then
    body.vy, self.jumping = math.max(body.vy, -7), false
  end
  self.animation:Play(not body.on_floor and (body.vy < 0 and "jump" or "fall") or way ~= 0 and "run" or "idle")

  self.at.x = math.max(0.3, math.min(self.map.width - 0.3, self.at.x))
  local cell = self.map:WorldToCell(self.at.x, self.at.y)
  local tile = self.map:GetTileProperties("decor", cell.x, cell.y)
  if tile and tile.hurts or self.at.y > self.map.height then self:Fall() end
end

function Hero:Bounce(speed)
  self.body.vy, self.jumping = -speed, false
end

function Hero:IsAbove(at)
  return self.body.vy > 0 and self.at.y < at.y - 0.2
end

--- Melts away, and comes back at the last lantern.
function Hero:Fall()
  if self.busy then return end
  self.busy, self.body.enabled = true, false
  Event.Publish("fell")
  Audio.Play("fall")
  Input.Rumble(0, 0.6, 0.2)
  Camera.Shake(3, 0.25)
  Time.Freeze(0.08)
  self.actor:Run(function(actor)
    actor:DoTween(self.sprite.uniforms, { amount = 1 }, 0.45):Wait()
    self.at:SetLocalPosition(self.home.x, self.home.y)
    self.body.enabled, self.body.vx, self.body.vy = true, 0, 0
    actor:DoTween(self.sprite.uniforms, { amount = 0 }, 0.35):Wait()
    self.busy = false
  end)
end
