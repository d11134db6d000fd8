-- Each entity in assets/scenes/main.vscene has a kind, and the kind's callbacks run it.
-- Edit this file while `moonbrew serve` runs, and the game follows.
local SPEED = 3 -- metres a second

local stars, best = 0, 0

kinds.moth = {
  update = function(e)
    local dx, dy = input.dpad()
    e.x = math.max(-3, math.min(3, e.x + dx * SPEED * engine.dt))
    e.y = math.max(-1.6, math.min(1.6, e.y + dy * SPEED * engine.dt))
    e:set_rotation(0, 0, dx * -15)
  end,
}

kinds.star = {
  update = function(e)
    e:set_rotation(0, 0, -engine.tick)
  end,

  on_touch = function(e)
    particles.burst({ x = e.x, y = e.y, color = "#f5c96b" })
    e:set_position(math.random() * 5.6 - 2.8, math.random() * 2.6 - 1.4, 0)
    stars = stars + 1
    trace("star_caught", { stars = stars })
    if stars > best then
      best = stars
      save.write("progress", { best = best })
    end
  end,
}

function game.init()
  best = (save.read("progress") or { best = 0 }).best
end

function game.draw()
  hud.text(16, 12, "Stars " .. stars .. "   Best " .. best, "#f5c96b", 2)
  if stars == 0 then hud.text(16, 332, "Arrow keys fly", "#aaa6c3", 2) end
end
