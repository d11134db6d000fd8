-- Fields that hold floats and change often, which compiled code keeps apart from a table's other values.
local function step(m)
  m.x = m.x + m.v
  m.v = m.v * 0.5
end

local function warm(m)
  for _ = 1, 300 do step(m) m.v = 1.5 end
  return m
end

local function show(m)
  local keys = {}
  for key, value in pairs(m) do keys[#keys + 1] = key .. "=" .. tostring(value) end
  table.sort(keys)
  print(table.concat(keys, " "))
end

local m = warm({ x = 0.25, v = 1.5 })
show(m)
print(rawget(m, "x"), m["x"], math.type(m.x), next({ x = m.x }))

-- Another type takes the float's place, and gives it back.
for _, value in ipairs { 7, "8", 2.0, -0.0, 1 / 0, math.maxinteger } do
  m.x, m.v = value, 0
  step(m)
  print(m.x, math.type(m.x), m.v)
  warm(m)
end

m.x = nil
print(m.x, (pcall(step, m)))
show(m)
setmetatable(m, { __index = { x = 100.5 }, __newindex = function(t, k, v) print("new", k, v) rawset(t, k, v) end })
step(m)
step(m)
show(m)

-- A prototype's floats are seen through __index as they change.
local base = warm({ x = 0.5, v = 1.5 })
local child = setmetatable({}, { __index = base })
local sum = 0
for _ = 1, 300 do
  step(base)
  sum = sum + child.x
end
print(sum)

-- More fields than a table has inline.
local wide = {}
for i = 1, 12 do wide["f" .. i] = i + 0.5 end
wide.x, wide.v = 0.5, 1.5
show(warm(wide))

-- Assigning while traversing.
local walked = warm({ x = 0.5, v = 1.5, name = "w" })
for key, value in pairs(walked) do
  if math.type(value) == "float" then walked[key] = key == "x" and value * 2 or nil end
end
show(walked)

local whole = warm({ x = 0.0, v = 1.5 })
for _ = 1, 300 do whole.x = whole.x // 1 end
print(whole.x, math.type(whole.x), ({ [450] = "key" })[whole.x], whole.x == 450)
