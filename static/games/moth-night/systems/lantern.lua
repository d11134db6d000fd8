-- The player. Each system does nothing until a night has begun, since its query finds no lantern.
local function fly(db, dt, params)
  for _, lantern in db:query("Lantern") do
    -- Each axis reaches its full push at 45 degrees, as two keys do.
    local stick = Input.GetActionVector("fly")
    local x, y = math.max(-1, math.min(1, stick.x * 1.5)), math.max(-1, math.min(1, stick.y * 1.5))
    local push = params.speed / math.max(1, math.sqrt(x * x + y * y))
    lantern.vx = lantern.vx + (x * push - lantern.vx) * 8 * dt
    lantern.vy = lantern.vy + (y * push - lantern.vy) * 8 * dt
    lantern.x = math.max(-4.5, math.min(4.5, lantern.x + lantern.vx * dt))
    lantern.y = math.max(-2.2, math.min(2.4, lantern.y + lantern.vy * dt))
    lantern.spin = lantern.spin + 5 * dt
  end
end

local function flare(db, dt, params)
  for _, lantern in db:query("Lantern") do
    lantern.oil = math.min(1, lantern.oil + dt / params.refill)
    if lantern.flare then
      lantern.flare = lantern.flare < params.reach and lantern.flare + 7 * dt or nil
    elseif lantern.oil == 1 and Input.GetActionDown("act") then
      lantern.oil, lantern.flare = 0, 0
      Audio.Play(-1, "flare", false)
      Camera.Shake(5, 0.25)
    end
  end
end

local function drink(db)
  for _, lantern in db:query("Lantern") do
    for id, drop in db:query("Drop") do
      if (drop.at - Vec3(lantern.x, lantern.y, 0)):length() < 0.4 then
        lantern.oil, lantern.light = 1, math.min(100, lantern.light + 8)
        db:destroy(id)
        Audio.Play(-1, "drop", false)
      end
    end
  end
end

return {
  { name = "fly", params = { speed = 2.6 }, run = fly },
  { name = "flare", after = { "fly" }, params = { refill = 12, reach = 2.1 }, run = flare },
  { name = "drink", after = { "flare" }, run = drink },
}
