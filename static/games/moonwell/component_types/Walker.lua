-- Paces up and down, turning at walls, ledges and thorns.
Walker = { speed = -2, StopsWhilePaused = true }

function Walker:OnStart()
  self.at, self.body = self.actor:GetComponent("Transform"), self.actor:GetComponent("CharacterBody")
  self.map = Actor.Find(Scene.GetCurrent()):GetComponent("Tilemap")
  self.start = self.at.x
end

function Walker:OnUpdate()
  local way = self.speed > 0 and 1 or -1
  local ahead = self.map:WorldToCell(self.at.x + way * 0.5, self.at.y)
  local tile = self.map:GetTileProperties("decor", ahead.x, ahead.y)
  local ledge = self.body.on_floor and self.map:GetCell("solid", ahead.x, ahead.y + 1) == 0
  if self.body.on_wall == way or ledge or tile and tile.hurts or (self.at.x - self.start) * way > 2.5 then self.speed = -self.speed end
  self.body.vx = self.speed
  self.actor:GetComponent("SpriteRenderer").scale_x = way
end
