-- Sequences whose floats compiled code keeps unboxed, as each part of the library sees them.
local function stir(list, rounds)
  for _ = 1, rounds or 3000 do
    for i = 1, #list do list[i] = list[i] * 0.5 + i * 0.25 end
  end
  return list
end

local function stirred() return stir({ 1.5, 2, 3.5, 4.0, 5.25, 6 }) end
local function show(title, list) print(title, #list, table.concat(list, " ")) end

show("stirred", stirred())
print("unpack", table.unpack(stirred()))
print("unpack a part", table.unpack(stirred(), 2, 4))
print("concat a part", table.concat(stirred(), ",", 3, 5))
print("raw", rawget(stirred(), 2), stirred()[2.0], math.type(stirred()[4]), next(stirred(), 3))

local list = stirred()
print("remove", table.remove(list), table.remove(list, #list), table.remove(list, 1), table.remove(list, 2))
show("removed", stir(list, 1))
table.insert(list, 1, 9.5)
table.insert(stir(list, 1), 2, 8)
table.insert(stir(list, 1), 7.5)
show("inserted", list)
table.sort(stir(list, 1), function(a, b) return a > b end)
show("sorted", list)
show("moved", table.move(stir(list, 1), 1, 4, 3))

local function sums(values)
  local byIndex, byIpairs, byPairs = 0, 0, 0
  for i = 1, #values + 1 do byIndex = byIndex + (values[i] or 0) end
  for _, value in ipairs(values) do byIpairs = byIpairs + value end
  for _, value in pairs(values) do byPairs = byPairs + value end
  return byIndex, byIpairs, byPairs
end
for _ = 1, 500 do sums({ 1, 2, 3 }) end
print("sums", sums(stirred()))
for _ = 1, 500 do sums(stir(list, 1)) end
print("sums when hot", sums(list))

-- An item that is cleared, replaced by another kind of value, or appended where one was unboxed.
list = stirred()
list[6], list[5], list[2], list[3] = nil, nil, "two", 3
list[5] = 1
show("replaced", list)

-- Fields and items that have the same numbers, whichever comes first.
local function both(body, fields, items)
  for _ = 1, 3000 do
    if fields then body.x, body.y = body.x + 0.5, body.y - 0.25 end
    if items then body[1], body[2], body[3] = body[1] + 1.5, body[2] * 1.0, body[3] + 0.125 end
  end
  return body
end
for _, order in ipairs({ { true, false }, { false, true }, { true, true } }) do
  local body = both(both({ 1.5, 2.5, 3.5, x = 0.5, y = 0.25 }, order[1], order[2]), true, true)
  print("both", body.x, body.y, table.unpack(body))
end

-- Values that are easily lost: whole floats, signs of zero, infinities, NaN, and integers among floats.
local odd = { 0.0, -0.0, 1 / 0, -1 / 0, 2 ^ 53, 3, -2.5 }
local function copy(from, to)
  for i = 1, #from do to[i] = from[i] * 1 end
  return to
end
local kept = {}
for _ = 1, 2000 do copy(copy(odd, kept), odd) end
show("odd", odd)
kept[1] = 0 / 0
copy(kept, odd)
print("nan", odd[1] ~= odd[1])
