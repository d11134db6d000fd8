local check = require "support.check"
check.cases [==[
#{}, #{ 1, 2, 3 }, #{ n = 1 }, #{ 1, nil, 3 }, #{ nil }, #{ 1, 2, nil }, #{ [1] = 1, [2] = 2, [4] = 4 } ~= 3, #{ [0] = 1 }
local t = {} for i = 10, 1, -1 do t[i] = i end local n = #t t[#t] = nil t[#t] = nil return n, #t
{ [1] = "hash", "list" }, { "list", [1] = "hash" }, { [2] = "b", "a" }, { x = 1, x = 2 }, { x = 1, ["x"] = nil }
local t = { 1, 2, 3, a = 1, b = 2, [10] = 1, [true] = 1, [2.5] = 1 } local n = 0 for k in pairs(t) do t[k] = nil n = n + 1 end return n, next(t)
local t = { 1, 2, a = 3, [{}] = 4 } local k, sum = next(t), 0 while k do sum = sum + t[k] t[k] = nil k = next(t, k) end return sum
local t = { 1, 2, a = 3 } for k, v in pairs(t) do t[k] = v * 2 end return t
local t, n = {}, 0 for i = 1, 3000 do t["k" .. i] = i t["k" .. i - 5] = nil end for _, v in pairs(t) do n = n + v end return n
local t, n = {}, 0 for i = 0, 500 do t[i * 7 % 501 - 100] = i end for k, v in pairs(t) do n = n + k * v end return n, #t
local q, first, last, n = {}, 1, 0, 0 for i = 1, 3000 do last = last + 1 q[last] = i
  if i % 3 ~= 1 and first <= last then n = n + q[first] q[first] = nil first = first + 1 end end return n, q[first], q[first - 1]
local t = {} t[("a"):rep(100)] = 1 t[1 << 60] = 2 return t[("a"):rep(50) .. ("a"):rep(50)], t[2^60], t["1"], t[nil], t[0/0]
local t = {} t["late" .. "r_name"] = 1 return load("local t = ... t.later_name = t.later_name + 1 return t")(t)
next({}), next({ 5 }), next({ 5 }, 1), next({ 5 }, 1.0 // 1 | 0)
next({}, "absent")
next(nil)
local t = { 1, 2, nil, 4 } local n = 0 for i in ipairs(t) do n = i end return n, ipairs({}) == ipairs({}), pairs({}) == next
local t = {} table.insert(t, "b") table.insert(t, 1, "a") table.insert(t, 3, "d") table.insert(t, 3, "c") table.insert(t, nil) return t
table.insert({}, 2, 1)
table.insert({}, 0, 1)
table.insert({})
table.insert({}, 1, 2, 3)
table.insert(nil, 1)
local t = { 1, 2, 3, 4, 5 } return table.remove(t), table.remove(t, 1), table.remove(t, 2), table.remove(t, #t + 1), t
table.remove({}), table.remove({}, 0), table.remove({ [0] = "zero" }), table.remove({}, 1)
table.remove({ 1 }, 3)
table.remove({ 1 }, -1)
table.concat({}), table.concat({ 1, 2.5, "x" }, ", "), table.concat({ 1, 2, 3 }, "-", 2), table.concat({ 1, 2, 3 }, 0, 1, 2), table.concat({ 1 }, "", 2)
table.concat({ [math.maxinteger] = "b", [math.maxinteger - 1] = "a" }, "-", math.maxinteger - 1, math.maxinteger)
table.concat({ 1 }, "", 1, 2)
table.concat("x")
table.pack(), table.pack(nil, nil), table.pack(1, nil, 3)
table.unpack({ 1, 2, 3 }, 2), table.unpack({ 1 }, 2), table.unpack({ [0] = 0, 1 }, -1, 2)
table.unpack({ [math.maxinteger] = 1 }, math.maxinteger, math.maxinteger), table.unpack({}, math.maxinteger, 0)
table.unpack({}, 1, 1e7)
table.unpack({}, math.mininteger, math.maxinteger)
table.unpack()
table.move({ 1, 2, 3 }, 1, 3, 2), table.move({ 1, 2, 3 }, 2, 3, 1), table.move({ 1, 2 }, 1, 2, 3, { 7, 8 }), table.move({ 1 }, 1, 0, 5)
table.move({ [math.maxinteger] = 1 }, math.maxinteger, math.maxinteger, math.mininteger)
table.move({}, 0, math.maxinteger, 1)
table.move({}, 1, 2, math.maxinteger)
table.move(1, 1, 2, 3)
local t = { 3, 1.5, -2, 1 << 60, 0 } table.sort(t) local u = { "b", "A", "", "ab" } table.sort(u) return t, u
local t, order = {}, {} for i = 1, 90 do t[i] = { key = i * 7 % 5, id = i } end
  table.sort(t, function(a, b) return a.key > b.key end) for i, item in ipairs(t) do order[i] = item.id end return table.concat(order, " ")
local t = {} for i = 1, 5000 do t[i] = i <= 2500 and i or 5000 - i end table.sort(t) for i = 2, #t do assert(t[i - 1] <= t[i]) end return t[77]
table.sort({ 1, 2, 3, 4, 5, 6 }, function() return true end)
table.sort({ 1, "x" })
table.sort({ 1, 2 }, 3)
table.sort({ 2, 1 }, function() error("in the comparator") end)
local store = { 3, 1, 2 } local proxy = setmetatable({}, { __index = store, __newindex = store, __len = function() return #store end })
  table.insert(proxy, 1, 9) table.sort(proxy) return table.remove(proxy, 1), table.concat(proxy, ","), store, table.unpack(proxy)
table.insert(setmetatable({}, { __len = function() return "x" end }), 1)
local t = setmetatable({}, { __len = function() return math.maxinteger end }) table.insert(t, 1) return next(t)
local t, sum = {}, 0 for i = 1, 3000 do t[i * 65536 - 1e8 // 1], t[-i] = i, i if i % 3 == 0 then t[1 - i] = nil end end
  for k, v in pairs(t) do assert(t[k] == v and t[k + 0.0] == v) sum = sum + v end return sum, t[-2], t[-3], t[0]
local q, first = {}, 10 for i = 10, 5000 do q[i] = i if i % 4 ~= 0 then assert(q[first] == first) q[first], first = nil, first + 1 end end
  local n = 0 for _ in pairs(q) do n = n + 1 end return n, q[first - 1], q[first]
local t, keys = {}, { 1.5, true, false, print, "a b", 1 << 40, -0.25, {}, 2 ^ 60, 1 << 62, "c d", math.huge }
  for n = 1, #keys do t[keys[n]] = n for i = 1, #keys do assert(t[keys[i]] == (i <= n and i or nil)) end end return t[1 << 60]
local function some(n) return table.unpack({ 1, nil, 3 }, 1, n) end local sum = 0
  for i = 1, 400 do local a, b = { some(i % 4) }, { 5, some(i % 4) } sum = sum + (a[1] or 0) + (a[3] or 0) + b[1] + (b[4] or 0) + #{ some(i % 2) } end return sum
]==]
