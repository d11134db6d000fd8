local run = require("run")

-- An on_touch that only the witch sets off.
local function by_witch(action)
  return function(e, other)
    if other.kind == "witch" then action(e, other) end
  end
end

local function squashed(color)
  return function(e)
    run.sound("stomp")
    particles.burst { x = e.x, y = e.y - 0.2, color = color, count = 16 }
    trace("enemy_down", { kind = e.kind })
  end
end

kinds.spring = {}

kinds.coin = {
  on_touch = by_witch(function(e) e:despawn() end),
  on_despawn = function(e)
    run.coins = run.coins + 1
    run.sound("coin")
    particles.burst { x = e.x, y = e.y, color = "#ffd84a", count = 8, life = 0.35 }
    trace("coin")
  end,
}

kinds.slime = {
  init = function(e)
    e:add_tag("enemy")
    e.state.way = -1
  end,
  update = function(e)
    local way = e.state.way
    local stopped = e:move_and_slide(way * 1.5 * engine.dt, -0.2)
    local column, row = map.cell(e.x + way * 0.4, e.y - 1)
    if stopped.left or stopped.right or (stopped.down and not map.has(column, row, "solid")) then
      e.state.way = -way
      e:set_scale(way, 1, 1)
    end
  end,
  on_despawn = squashed("#f26d9c"),
}

-- From -1 to 1 and back in that many ticks, slowing at the ends.
local function swing(age, period)
  local t = math.abs(age % period / period * 2 - 1)
  return t * t * (3 - 2 * t) * 2 - 1
end

kinds.bat = {
  init = function(e)
    e:add_tag("enemy")
    e.state = { x = e.x, y = e.y, age = 0 }
  end,
  update = function(e)
    local state = e.state
    state.age = state.age + 1
    e.x, e.y = state.x + 2 * swing(state.age, 260), state.y + 0.7 * swing(state.age, 90)
  end,
  on_despawn = squashed("#b9c4dd"),
}

kinds.lamp = {
  on_touch = by_witch(function(e, witch)
    if e.frame == 0 then
      e.frame, witch.state.home_x, witch.state.home_y = 1, e.x, e.y
      run.sound("chime")
      particles.burst { x = e.x, y = e.y + 0.2, color = "#fff3b0" }
    end
  end),
}

kinds.cauldron = {
  on_touch = by_witch(function(e)
    if run.mode == "play" then
      run.mode, run.cleared_at = "cleared", engine.tick
      run.sound("chime")
      particles.burst { x = e.x, y = e.y + 0.3, color = "#69e08a", count = 60, speed = 6, life = 1 }
      trace("level_cleared", { level = run.level })
    end
  end),
}
