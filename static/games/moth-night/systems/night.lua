-- The clock, and what it brings.
local function arriving(db, speed, harm, lantern)
  local angle = math.random() * 2 * math.pi
  local x, y = math.cos(angle), math.sin(angle)
  local id = db:create()
  local distance = speed > 0 and 7 or 5.4
  db:set(id, "Body", { x = lantern.x + x * distance, y = lantern.y + y * distance, vx = -x * speed, vy = -y * speed, harm = harm })
  return id
end

local function bring(db, dt, params)
  for _, night, lantern in db:query("Night", "Lantern") do
    local before = night.time
    local function every(seconds) return night.time // seconds > before // seconds end
    night.time = night.time + dt
    night.owed = night.owed + (params.first + params.growth * night.time) * dt
    while night.owed >= 1 do
      night.owed = night.owed - 1
      local turn = (0.6 + math.random()) * (math.random(5) == 1 and -1 or 1)
      db:set(arriving(db, 0, 0.25, lantern), "Moth", { orbit = 3.2 + 1.8 * math.random(), turn = turn, kind = math.random(3) })
    end
    if night.time > 8 and every(night.time > 30 and 1.25 or 2.5) then db:set(arriving(db, 3.4, 12, lantern), "Hawk", {}) end
    if every(3) and not db:query("Drop")() then
      db:set(db:create(), "Drop", { at = Vec3(math.random() * 6 - 3, math.random() * 3.2 - 1.4, 0) })
    end
  end
end

local function judge(db)
  for _, night, lantern in db:query("Night", "Lantern") do
    if lantern.light == 0 or night.time >= night.length then
      Event.Publish(lantern.light > 0 and "dawn" or "darkness", { burnt = lantern.burnt })
    end
  end
end

return {
  { name = "bring", params = { first = 70, growth = 4 }, run = bring },
  { name = "judge", after = { "moths" }, run = judge },
}
