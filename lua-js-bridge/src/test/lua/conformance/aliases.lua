-- Compiled code tests a table's shape once for several fields. Here the table gains a key in between, by another name.
local Class = { size = 1 }
Class.__index = Class
local function new() return setmetatable({ x = 1 }, Class) end

-- Runs a function on two tables until it is compiled, and then with one table as both.
local function try(f, ...)
  local apart, together = 0, 0
  for _ = 1, 2000 do apart = apart + f(new(), new(), ...) end
  for _ = 1, 3 do
    local one = new()
    together = together + f(one, one, ...)
  end
  print(apart, together)
end

try(function(a, b) local before = a.size b.size = 10 return before + a.size end)
try(function(a, b, key) local before = a.size b[key] = 10 return before + a.size end, "size")
try(function(a, b) local before = a.size rawset(b, "size", 10) return before + a.size end)
try(function(a, b) local before = a.x b.y = 10 a.z = 100 return before + b.y + a.z end)

-- On one path only.
local turn = 0
try(function(a, b)
  local before = a.size
  turn = turn + 1
  if turn % 2 == 0 then b.size = 10 end
  return before + a.size
end)

-- In a later turn of a loop.
try(function(a, b)
  local sum = a.size
  for _ = 1, 2 do
    sum = sum + a.size
    b.size = 10
  end
  return sum
end)

-- The variable is given another table.
try(function(a, b)
  local before = a.x
  if a == b then a = { y = 5, x = 7 } end
  return before + a.x
end)
