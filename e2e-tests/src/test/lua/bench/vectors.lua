-- Small vectors with operators and methods: a flock that steers toward a point.
local Vec = {}
Vec.__index = Vec
function Vec.new(x, y) return setmetatable({ x = x or 0, y = y or 0 }, Vec) end
function Vec.__add(a, b) return Vec.new(a.x + b.x, a.y + b.y) end
function Vec.__sub(a, b) return Vec.new(a.x - b.x, a.y - b.y) end
function Vec.__mul(a, b)
  if type(a) == "number" then return Vec.new(a * b.x, a * b.y) end
  return Vec.new(a.x * b, a.y * b)
end
function Vec:dot(other) return self.x * other.x + self.y * other.y end
function Vec:length() return math.sqrt(self:dot(self)) end
function Vec:limited(most)
  local length = self:length()
  return length > most and self * (most / length) or self
end

return function(scale)
  local flock, goal, sum = {}, Vec.new(300.5, 200.5), 0
  for i = 1, 200 do flock[i] = { position = Vec.new(i * 3.1, i % 17 * 9.7), velocity = Vec.new(0.5, -0.25) } end
  for _ = 1, 15 * scale do
    for _, bird in ipairs(flock) do
      local steering = (goal - bird.position):limited(4.5) - bird.velocity
      bird.velocity = (bird.velocity + 0.05 * steering):limited(3.5)
      bird.position = bird.position + bird.velocity * 0.5
    end
  end
  for _, bird in ipairs(flock) do sum = sum + bird.position:length() end
  return math.floor(sum)
end
