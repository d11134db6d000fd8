local effects = {}

function effects.sound(clip, volume)
  Audio.Play(-1, clip, false, { volume = volume or 110, pitch = 0.9 + math.random() * 0.2 })
end

function effects.tint(particles, color)
  particles.start_color_r, particles.start_color_g, particles.start_color_b = table.unpack(color)
end

--- Throws out chips, or with `glow` as their size, soft light.
function effects.burst(at, color, count, glow)
  local particles = Actor.Instantiate("Burst"):GetComponent("ParticleSystem")
  particles.x, particles.y, particles.burst_quantity = at.x, at.y, count
  effects.tint(particles, color)
  if glow then
    particles.image, particles.blend, particles.gravity_scale_y = "glow", "add", 0
    particles.start_scale_min, particles.start_scale_max, particles.start_speed_max = glow / 2, glow, glow * 0.05
  end
end

--- Calls visit(piece, offset, closeness) for each piece in reach; closeness falls from 1 to 0 at the radius.
function effects.around(at, radius, visit)
  for _, actor in ipairs(Physics.OverlapCircle(at, radius, false)) do
    local piece = actor:GetComponent("Piece")
    if piece then
      local offset = piece.body:GetPosition() - at
      visit(piece, offset, math.max(0, 1 - offset:Normalize() / radius))
    end
  end
end

function effects.explode(at, radius)
  effects.sound("boom")
  effects.burst(at, { 255, 140, 50 }, 40, radius * 1.3)
  Camera.Shake(9, 0.4)
  effects.around(at, radius, function(piece, direction, closeness)
    piece.body:ApplyImpulse(direction * (closeness * 11 * math.sqrt(piece.body:GetMass())))
    piece:Hurt(closeness * 9)
  end)
end

return effects
