-- Branches that first run after their function is compiled, with values unlike those that the rest of it has seen.
local function step(m, rare)
  m.x = m.x + m.v
  if rare then
    m.v = -m.v
    m.x = m.x * 2 + m.v
    return m.x < m.v, m.x // 1
  end
end

local function warmed()
  local f = load([[
    local m, rare = ...
    m.x = m.x + m.v
    if rare then m.v = m.w m.v = -m.v m.x = m.x * 2 + m.v return m.x < m.v, m.x // 1 end]], "=step")
  local m = { x = 0.5, v = 0.25, w = 0 }
  for _ = 1, 2000 do f(m) end
  return f, m
end

local odd = setmetatable({}, { __unm = function() return 9 end })
for _, value in ipairs { 1.5, 2.0, 3, "4", math.mininteger, 1 / 0, odd, true } do
  local f, m = warmed()
  m.w = value
  local ok, less, whole = pcall(f, m, true)
  print(ok, ok and less, whole == whole and whole, m.x, math.type(m.x), ok and m.v)
end

-- The store in the rare branch meets a table of another layout, and one that has a __newindex.
local m = { x = 0.5, v = 0.25 }
for _ = 1, 2000 do step(m) end
print(step({ v = 1, x = 2 }, true))
local inner = { x = 1.5, v = 2 }
print(step(setmetatable({}, { __index = inner, __newindex = function(_, key, value) print(key, value) inner[key] = value end }), true))
print(step(m, true))
print(m.x, m.v)
