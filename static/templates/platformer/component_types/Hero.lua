-- The level is maps/level.tmx: open it in Tiled. Each object there becomes the template that its class names.
Hero = { speed = 7.5, jump = 19.5, wish = 0, drops = 0 }

function Hero:OnStart()
  self.at, self.body = self.actor:GetComponent("Transform"), self.actor:GetComponent("CharacterBody")
  self.map = Actor.Find("level"):GetComponent("Tilemap")
  Camera.SetBounds(0, 0, self.map.width, self.map.height)
  Camera.Follow(self.actor)
  local saved = Save.Read("best")
  self.best = saved.ok and saved.data.drops or 0
  Event.Subscribe("collected", self, self.OnCollected)
end

function Hero:OnCollected()
  self.drops = self.drops + 1
  if self.drops > self.best then
    self.best = self.drops
    Save.Write("best", 1, { drops = self.best })
  end
end

function Hero:OnUpdate(dt)
  local body, move = self.body, Input.GetActionVector("move")
  body.vx = move.x * self.speed
  if move.x ~= 0 then self.actor:GetComponent("SpriteRenderer").scale_x = move.x > 0 and 1 or -1 end
  if move.y > 0.8 then body:DropThrough() end

  -- A press a little before landing, or a little after a ledge, still jumps. Letting go cuts the jump short.
  self.wish = Input.GetActionDown("jump") and 0.12 or self.wish - dt
  if self.wish > 0 and body.air_time < 0.1 and body.vy >= 0 then body.vy, self.wish = -self.jump, 0 end
  if not Input.GetAction("jump") then body.vy = math.max(body.vy, -7) end

  self.actor:GetComponent("SpriteAnimation"):Play(not body.on_floor and "jump" or move.x ~= 0 and "run" or "idle")
  if self.at.y > self.map.height then Scene.Load("level") end

  Text.Draw("Drops " .. self.drops .. "  Best " .. self.best, 8, 8, { font = "pixel", size = 16 })
end
