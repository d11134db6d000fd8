local night = require("night")

local SPEED, LEAP, RIM = 5.5, 9.5, 11.3

-- The yaw of each direction of the pad, by dx and dz.
local YAWS = {
  [-1] = { [-1] = -135, [0] = -90, [1] = -45 },
  [0] = { [-1] = 180, [1] = 0 },
  [1] = { [-1] = 135, [0] = 90, [1] = 45 },
}

-- Turns a fifth of the way, by the shorter side.
local function turn(state, yaw)
  state.yaw = state.yaw + ((yaw - state.yaw + 180) % 360 - 180) * 0.2
end

local function walk(e, dx, dz)
  local body, speed = e.body, dx ~= 0 and dz ~= 0 and SPEED * 0.7071 or SPEED
  body.vx, body.vz = body.vx + (dx * speed - body.vx) * 0.25, body.vz + (dz * speed - body.vz) * 0.25
  local radius = math.sqrt(e.x * e.x + e.z * e.z)
  if radius > RIM then
    e:move_and_slide(e.x * (RIM / radius - 1), 0, e.z * (RIM / radius - 1))
  end
  if YAWS[dx][dz] then turn(e.state, YAWS[dx][dz]) end
end

local function hurt(e, ghost)
  night.hearts, e.state.safe = night.hearts - 1, 120
  e.body.vy, ghost.y = 6, -1.5
  Audio.Play(-1, "hurt", false)
  night.sparkle(e, 1, "#c8f4ff", 30)
  if night.hearts == 0 then night.finish("lost") end
end

kinds.keeper = {
  init = function(e)
    e.body = { gravity = 26, max_fall = 20 }
    e.state = { yaw = 0, safe = 0 }
  end,
  update = function(e)
    local playing, dx, up = night.mode == "play", input.dpad()
    local drag = Input.GetActionVector("drag")
    if drag:Length() > 0.4 then dx, up = drag.x / drag:Length(), -drag.y / drag:Length() end
    walk(e, playing and dx or 0, playing and -up or 0)
    if playing and night.ticks > 0 and input.pressed("a") and e.body.on_ground then
      e.body.vy = LEAP
      Audio.Play(-1, "jump", false)
    end
    e.state.safe = math.max(0, e.state.safe - 1)
    local ghost = e:overlapping("ghost")[1]
    if playing and ghost and e.state.safe == 0 then hurt(e, ghost) end

    -- The model is a child, so that it can turn while the hitbox stays square.
    local figure = scene.find("figure")
    local clip = e.y > 0.3 and not e.body.on_ground and "leap" or playing and (dx ~= 0 or up ~= 0) and "walk" or "idle"
    if figure.anim ~= clip then figure:play(clip, { fade = 0.15 }) end
    figure:set_rotation(0, e.state.yaw, 0)
    figure.visible = e.state.safe // 4 % 2 == 0
    scene.find("pool"):set_position(e.x, 0.08, e.z)
  end,
}

kinds.ghost = {
  init = function(e)
    e.state = { yaw = 0, vx = 0, vz = 0 }
  end,
  update = function(e)
    local state, keeper = e.state, scene.find("keeper")
    local hover = 0.15 + math.abs((engine.tick + e.id * 17) % 100 - 50) / 300
    e.y = night.mode == "won" and math.max(e.y - 0.02, -2) or math.min(e.y + 0.02, hover)
    if night.mode ~= "play" or e.y < 0 then return end

    -- Ghosts drift through walls, but are slow to change course.
    local dx, dz = keeper.x - e.x, keeper.z - e.z
    local pull = (2.2 + night.lit * 0.3) / math.max(0.1, math.sqrt(dx * dx + dz * dz))
    local agility = 0.012 + e.id % 3 * 0.006
    state.vx, state.vz = state.vx + (dx * pull - state.vx) * agility, state.vz + (dz * pull - state.vz) * agility
    e:move(state.vx * engine.dt, 0, state.vz * engine.dt)
    turn(state, math.floor(math.deg(math.atan(state.vx, state.vz))))
    e:set_rotation(0, state.yaw, 0)
  end,
}
