-- Allocation: short-lived trees, and vectors made by operators.
local function grow(depth)
  if depth == 0 then return { leaf = true } end
  return { left = grow(depth - 1), right = grow(depth - 1), tags = { depth, -depth } }
end

local function size(tree)
  return tree.leaf and 1 or tree.tags[1] + size(tree.left) + size(tree.right)
end

local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector.__add(a, b) return vector(a.x + b.x, a.y + b.y) end
function Vector.__mul(a, k) return vector(a.x * k, a.y * k) end

return function(scale)
  local total, at, pull = 0, vector(0, 0), vector(0.25, -0.5)
  for _ = 1, 3 * scale do
    total = total + size(grow(10))
    for _ = 1, 1000 do at = at * 0.5 + pull end
  end
  return total + math.floor(at.x * 100)
end
