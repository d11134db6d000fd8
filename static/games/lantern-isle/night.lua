-- The state of one night. The mode is "title", "play", "won" or "lost".
local night = { mode = "title", ended_at = -100 }

function night.finish(mode)
  night.mode, night.ended_at = mode, engine.tick
  trace("game_" .. mode, { lit = night.lit })
end

function night.raise_ghost(x, z)
  scene.spawn {
    kind = "ghost", model = "ghost", tags = { "ghost" }, position = { x, -1.5, z },
    hitbox = { { -0.3, 0, -0.3 }, { 0.3, 0.6, 0.3 } },
  }
end

function night.sparkle(e, height, color, count)
  particles.burst { x = e.x, y = e.y + height, z = e.z, color = color, count = count, speed = 3.5, size = 0.14, life = 0.8, gravity = 3 }
end

return night
