-- The rules. Entities are ids, components are plain data in `db`, and each system runs once a tick.
-- Edit this file while `moonbrew serve` runs, and the game follows.

local function axis(negative, positive)
  return (Input.GetKey(positive) and 1 or 0) - (Input.GetKey(negative) and 1 or 0)
end

local function spawn(db, components)
  local id = db:create()
  for name, data in pairs(components) do db:set(id, name, data) end
end

return {
  {
    name = "populate",
    run = function(db)
      for _ in db:query("Score") do return end
      local saved = Save.Read("progress")
      spawn(db, { Score = { stars = 0, best = saved.ok and saved.data.best or 0 } })
      spawn(db, { Place = { x = 1.5, y = 0 }, Look = { image = "star" }, Prize = {} })
      spawn(db, { Place = { x = 0, y = 0 }, Look = { image = "moth" }, Pilot = {} })
    end,
  },
  {
    name = "fly",
    after = { "populate" },
    params = { speed = 3 }, -- units a second; a unit is 100 pixels
    run = function(db, dt, params)
      for _, place in db:query("Place", "Pilot") do
        place.x = math.max(-3, math.min(3, place.x + axis("left", "right") * params.speed * dt))
        place.y = math.max(-1.6, math.min(1.6, place.y + axis("up", "down") * params.speed * dt))
      end
    end,
  },
  {
    name = "catch",
    after = { "fly" },
    params = { reach = 0.35 },
    run = function(db, _, params)
      for _, moth in db:query("Place", "Pilot") do
        for _, star in db:query("Place", "Prize") do
          if (moth.x - star.x) ^ 2 + (moth.y - star.y) ^ 2 < params.reach ^ 2 then
            star.x, star.y = math.random() * 5.6 - 2.8, math.random() * 2.6 - 1.2
            Event.Publish("star_caught")
            for _, score in db:query("Score") do score.stars = score.stars + 1 end
          end
        end
      end
    end,
  },
  {
    name = "keep_best",
    after = { "catch" },
    run = function(db)
      for _, score in db:query("Score") do
        if score.stars > score.best then
          score.best = score.stars
          Save.Write("progress", 1, { best = score.best })
        end
      end
    end,
  },
}
