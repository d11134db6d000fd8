-- A moth circles the light at a distance that shrinks. A hawk moth flies straight at where the light was.
local function circle(db, dt, params)
  for _, lantern in db:query("Lantern") do
    local lx, ly = lantern.x, lantern.y
    for _, body, moth in db:query("Body", "Moth") do
      local dx, dy = lx - body.x, ly - body.y
      local distance = math.sqrt(dx * dx + dy * dy) + 0.001
      moth.orbit = moth.orbit - params.closing * dt
      local inward = math.max(-1, math.min(1.2, distance - moth.orbit)) / distance
      local around = moth.turn / distance
      body.vx = body.vx + (dx * inward - dy * around - body.vx) * 3 * dt
      body.vy = body.vy + (dy * inward + dx * around - body.vy) * 3 * dt
    end
  end
end

local function move(db, dt)
  for _, body in db:query("Body") do
    body.x, body.y = body.x + body.vx * dt, body.y + body.vy * dt
  end
end

local function burn(db, id, body, lantern)
  db:destroy(id)
  db:set(db:create(), "Ember", { x = body.x, y = body.y, life = 0.5 })
  lantern.burnt = lantern.burnt + 1
end

local function nearSpark(dx, dy, lantern)
  for spark = 1, 3 do
    local angle = lantern.spin + spark * 2 * math.pi / 3
    if (dx - 0.6 * math.cos(angle)) ^ 2 + (dy - 0.6 * math.sin(angle)) ^ 2 < 0.015 then return true end
  end
end

local function collide(db)
  for _, lantern in db:query("Lantern") do
    local lx, ly, flare = lantern.x, lantern.y, (lantern.flare or 0) ^ 2
    for id, body in db:query("Body") do
      local dx, dy = body.x - lx, body.y - ly
      local squared = dx * dx + dy * dy
      if squared < flare or squared < 0.6 and body.harm < 1 and nearSpark(dx, dy, lantern) then
        burn(db, id, body, lantern)
      elseif squared < 0.05 then
        lantern.light = math.max(0, lantern.light - body.harm)
        if body.harm >= 1 then Camera.Shake(9, 0.2) end
        if body.harm >= 1 or not Audio.IsPlaying(1) then Audio.Play(1, "hit", false, { volume = body.harm >= 1 and 128 or 50 }) end
        db:destroy(id)
      elseif squared > 200 then
        db:destroy(id)
      end
    end
  end
end

local function fade(db, dt)
  for id, ember in db:query("Ember") do
    ember.life = ember.life - dt
    if ember.life <= 0 then db:destroy(id) end
  end
end

return {
  { name = "circle", after = { "lantern" }, params = { closing = 0.25 }, run = circle },
  { name = "move", after = { "circle" }, run = move },
  { name = "collide", after = { "move" }, run = collide },
  { name = "fade", run = fade },
}
