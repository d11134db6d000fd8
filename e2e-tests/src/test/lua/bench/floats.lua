-- Float kernels: bodies under gravity, a matrix product, and an escape-time fractal.
local function attract(bodies, dt)
  for i = 1, #bodies do
    local a = bodies[i]
    for j = i + 1, #bodies do
      local b = bodies[j]
      local dx, dy = b.x - a.x, b.y - a.y
      local pull = dt / math.sqrt(dx * dx + dy * dy + 0.01) ^ 2
      a.vx, a.vy = a.vx + dx * pull * b.mass, a.vy + dy * pull * b.mass
      b.vx, b.vy = b.vx - dx * pull * a.mass, b.vy - dy * pull * a.mass
    end
    a.x, a.y = a.x + a.vx * dt, a.y + a.vy * dt
  end
end

local function square(m)
  local product = {}
  for i, row in ipairs(m) do
    product[i] = {}
    for j = 1, #m do
      local sum = 0
      for k = 1, #m do sum = sum + row[k] * m[k][j] end
      product[i][j] = sum
    end
  end
  return product
end

local function escapes(cx, cy)
  local x, y, turns = 0, 0, 0
  while turns < 60 and x * x + y * y < 4 do x, y, turns = x * x - y * y + cx, 2 * x * y + cy, turns + 1 end
  return turns
end

return function(scale)
  local bodies, m, sum = {}, {}, 0
  for i = 1, 40 do
    bodies[i], m[i] = { x = i % 7, y = i / 5, vx = 0, vy = 0, mass = 1 + i / 40 }, {}
    for j = 1, 40 do m[i][j] = (i - j) / 7 end
  end
  for _ = 1, scale do
    for _ = 1, 12 do attract(bodies, 0.001) end
    sum = sum + square(m)[3][5]
    for y = -1, 1, 1 / 16 do
      for x = -2, 0.5, 1 / 16 do sum = sum + escapes(x, y) end
    end
  end
  return math.floor(sum + bodies[1].x * 1000)
end
