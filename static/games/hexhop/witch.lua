local run = require("run")

local SPEED, JUMP, SPRING, STOMP = 7, 17, 25, 13

-- A jump still works this many ticks after leaving a ledge, or when pressed this many before landing.
local GRACE = 6

local function fall(e)
  run.falls = run.falls + 1
  run.sound("hurt")
  Camera.Shake(3, 0.3)
  particles.burst { x = e.x, y = math.max(e.y, 0), color = "#a57cf5", count = 24 }
  trace("fell")
  e.x, e.y = e.state.home_x, e.state.home_y
  e.body.vx, e.body.vy, e.state.safe = 0, 0, 90
end

local function steer(e, state, body)
  local direction = run.mode == "play" and input.dpad() or 0
  body.vx = body.vx + (direction * SPEED - body.vx) * (body.on_ground and 0.3 or 0.18)
  if direction ~= 0 then e:set_scale(direction, 1, 1) end
  state.footing = body.on_ground and GRACE or math.max(0, state.footing - 1)
  state.wish = run.mode == "play" and input.pressed("a") and GRACE or math.max(0, state.wish - 1)
  if state.wish > 0 and state.footing > 0 and body.vy <= 0 then
    body.vy, state.wish, state.footing, state.jumping = JUMP, 0, 0, true
    run.sound("jump")
  elseif state.jumping and not input.down("a") then
    body.vy, state.jumping = math.min(body.vy, JUMP / 3), false
  end
  e.anim = not body.on_ground and "jump" or direction ~= 0 and "run" or "idle"
end

kinds.witch = {}

function kinds.witch.init(e)
  e.body = { gravity = 45, max_fall = 20 }
  e.state = { home_x = e.x, home_y = e.y, footing = 0, wish = 0, safe = 0, jumping = false }
end

function kinds.witch.update(e)
  local state, body = e.state, e.body
  steer(e, state, body)
  state.safe = math.max(0, state.safe - 1)
  e.visible = state.safe // 4 % 2 == 0
  if body.vy <= 0 then
    for _, spring in ipairs(e:overlapping("spring")) do
      body.vy, state.jumping = SPRING, false
      spring:play("boing")
      run.sound("spring")
      trace("sprung")
    end
  end
  local column, row = map.cell(e.x, e.y + 0.1)
  if e.y < -2 or map.has(column, row, "deadly") then fall(e) end
end

function kinds.witch.on_touch(e, other)
  if not other:has_tag("enemy") or run.mode ~= "play" then return end
  if e.body.vy < 0 and e.y > other.y + 0.1 then
    e.body.vy, e.state.jumping = STOMP, false
    other:despawn()
  elseif e.state.safe == 0 then
    fall(e)
  end
end
