local check = require "support.check"
for event, expression in ([[add a+b sub a-b mul a*b div a/b mod a%b pow a^b idiv a//b band a&b bor a|b bxor a~b
  shl a<<b shr a>>b concat a..b unm -a bnot ~a len #a lt a<b lt a>b le a<=b le a>=b eq a==b eq a~=b call a(b)]]):gmatch("(%S+) (%S+)") do
  local object = setmetatable({ "object" }, { ["__" .. event] = function(x, y) return { event, x, y }, "dropped" end })
  check.grid(expression, { object, 2, "5" }, { object, 1.5, "x", {} }, true)
end

check.cases [==[
local base = { a = 1 } local t = setmetatable({}, { __index = setmetatable({ b = 2 }, { __index = base }) }) return t.a, t.b, t.c, rawget(t, "a")
local t = setmetatable({ 1 }, { __index = function(_, k) return k, "dropped" end }) return t.x, t[1], t[2], t[nil], t[0.5]
local log = {} local t = setmetatable({ a = 1 }, { __newindex = log }) t.a, t.b, t[1] = 2, 3, 4 t.a = nil t.a = 5 return t, log
local t = setmetatable({}, { __newindex = function(t, k, v) rawset(t, k, v * 2) end }) t.x = 1 t.x = 5 t[1] = 4 return t
local class = { m = function() return 1 end } class.__index = class local o, r = setmetatable({}, class), {}
  for i = 1, 6000 do r[o:m()] = i
  if i == 2000 then class.m = function() return 2 end elseif i == 3000 then o.m = function() return 3 end
  elseif i == 4000 then o.m = nil class.__index = { m = function() return 4 end }
  elseif i == 5000 then setmetatable(o, { __index = function() return function() return 5 end end }) end end return r
local meta, r = {}, 0 local t = setmetatable({}, meta)
  for i = 1, 4000 do t.x = i t.x = nil t[1] = nil if i == 3000 then meta.__newindex = function() r = r + 1 end end end return r
local meta, r = {}, 0 local a, b = setmetatable({ 1 }, meta), setmetatable({}, meta)
  for i = 1, 4000 do r = r + #a + (a == b and 100 or 0) if i == 3990 then meta.__len, meta.__eq = function() return 2 end, next end
  if i == 3990 then meta.__eq = function() return 1 end end end return r
local t = {} setmetatable(t, { __index = t }) return t.x
local t = {} setmetatable(t, { __newindex = t }) t.x = 1
setmetatable({}, { __index = 5 }).x
setmetatable({}, { __index = "text" }).len == string.len
setmetatable({}, { __add = 5 }) + 1
local inner = setmetatable({}, { __call = function(...) return select("#", ...) end }) return setmetatable({}, { __call = inner })(1)
local meta = { __lt = function(a, b) return a.v < b.v end } local a, b = setmetatable({ v = 1 }, meta), setmetatable({ v = 2 }, meta) return a <= b, a >= b
local a = setmetatable({}, { __eq = function() return false end }) return a == a, rawequal(a, a), a == 1
local t = setmetatable({}, { __concat = function(a, b) return (type(a) == "table" and "T" or a) .. "+" .. (type(b) == "table" and "T" or b) end })
  return "a" .. "b" .. t .. "c" .. 1
tostring(setmetatable({}, { __tostring = function() return "mine" end })), tostring(setmetatable({}, { __name = "Named" })):match("^Named: 0x%x+$") ~= nil
tostring(setmetatable({}, { __tostring = function() return {} end }))
setmetatable({}, { __name = "Named" }) + 1
string.rep(setmetatable({}, { __name = "Named" }))
getmetatable(setmetatable({}, { __metatable = "locked" })), getmetatable("").__index == string, getmetatable(1), getmetatable(print)
setmetatable(setmetatable({}, { __metatable = false }), {})
setmetatable({})
setmetatable({}, 1)
getmetatable(setmetatable(setmetatable({}, {}), nil))
local t = {} for k, v in pairs(setmetatable({}, { __pairs = function() return next, { a = 1 }, nil end })) do t[k] = v end return t
local t = {} for i, v in ipairs(setmetatable({ "a" }, { __index = function(_, i) if i < 4 then return i end end })) do t[i] = v end return t
rawlen(setmetatable({ 1 }, { __len = error })), rawlen("abc"), rawequal(1, 1.0), rawequal("a", "a"), rawset({}, 1, 2)
rawlen(1)
rawset({}, nil, 1)
rawget({})
debug.setmetatable(0, { __index = math, __call = function(n) return n end }) local a, b = (2.5):floor(), (3)() debug.setmetatable(0, nil) return a, b
local meta = getmetatable("") local add = meta.__add meta.__add = nil local _, e = pcall(function() return "1" + 1 end) meta.__add = add return e
local t = { __proto__ = 1, constructor = 2, ['"); alert(1)//'] = 3, toString = 4, ["`${x}`"] = 5, shape = 6, items = 7, code = 8 }
  local sum = 0 for _ = 1, 3000 do sum = sum + t.__proto__ + t.constructor + t['"); alert(1)//'] + t.code end return sum, t
({}).__proto__, ({}).constructor, ({}).length, ("").length, ("").constructor, __proto__, globalThis, window, js
]==]

-- Compiled code knows a class by identity and calls operators itself, and must still follow every change.
do
  local Base, Other = { v = "base" }, { v = "other" }
  Base.__index, Other.__index = Base, Other
  local Class = setmetatable({ __add = function() return "add" end, __lt = function() return 1 end }, Base)
  Class.__index = Class
  Class.__call = function(_, ...) return select("#", ...) end
  local object = setmetatable({}, Class)
  local function use(o, ...) return o.v, o + 1, 2 + o, o < o, o(1), o(...) end
  for _, change in ipairs {
    function() end,
    function() Base.v = "changed" end,
    function() Class.v = "own" end,
    function() Class.v = nil setmetatable(Class, Other) end,
    function() Other.__index = Base end,
    function() Class.__index = { v = "another" } end,
    function() Class.__index = function() return "computed" end end,
    function() Class.__add, Class.__lt, Class.__call = function() end, rawequal, function() return "called" end end,
    function() debug.setmetatable(0, { __add = function() return "number" end }) end,
  } do
    for _ = 1, 20 do use(object, 1, 2) end
    change()
    print(use(object, 1, 2, 3))
  end
  debug.setmetatable(0, nil)
  local function count(...) return select("#", "first", ...), ... end
  for n = 0, 13 do print(count(table.unpack({ 1, 2, 3, 4, 5, 6 }, 1, n % 7))) end
end
