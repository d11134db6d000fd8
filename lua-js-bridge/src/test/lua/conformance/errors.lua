local check = require "support.check"
check.cases [==[
error("text")
error("no position", 0)
local function f() error("the caller's", 2) end
  f()
error({ code = 1 })
error()
error(12)
pcall(error, "from a native")
pcall(pcall, error, "twice")
pcall()
pcall(1)
pcall(function(...) return ... end, 1, nil)
xpcall(function(a) error(a) end, function(e) return "handled " .. e, "dropped" end, "x")
xpcall(function(...) return ... end, error, 1, 2)
xpcall(error, function(e) if e then return "second " .. e end error("again") end)
xpcall(print)
assert(1, 2, 3)
assert(false)
assert(nil, { "table" })
assert(false, nil)
assert()
undefined()
undefined.x = 1
local a return a.x
local a = {} return a.b.c
local a = {} a.b.c = 1
local a = {} return a[1].c
local a, k = {}, "key" return a[k].c
local a = {} a:missing()
local a a:method()
local up return (function() return up.x end)()
local up = {} return (function() return up.field() end)()
local captured local function f() return captured end return captured + 1
local a = {} return 1 + a
local a = { n = true } return a.n * 2
local a = "x" return a + 1
local a = {} return -a
local a = {} return "x" .. a .. "y"
local a return a .. "x"
local a = 1 return #a
local a = 1.5 return 1 | a
local a = {} return a & 1
local a, b = 1, "2" return a >= b
print < print
local a = {} return (a.x or a.y).z
string.nothing()
("x"):nothing()
("x")()
local t = {} t[nil] = 1
local t = {} t[0/0] = 1
{ [nil] = 1 }
("x"):rep({})
local t = { rep = string.rep } return t:rep(1)
local alias = string.rep return alias()
string.rep("x", 1.5)
string.rep("x", nil)
pcall(string.rep)
pcall(string.rep, nil)
table.concat({ 1, true })
local a = 1
  local b = a +
  {}
local t = {}
  t.x
  .y = 1
local function f(n) if n == 3000 then return n.x end return n end
  for i = 1, 3000 do
  f(i) end
local s = 0 for i = 1, 9000 do
  s = s + (i < 9000 and i or nil)
  end
local function a() local t = debug.traceback("here") return t end
  local t = {} function t.b() local r = a() return r end
  function t:c() local r = t.b() return r end
  local function tail() return t:c() end
  local text = tail() return text:match("^(.-main chunk)")
local function fail(x) return x.y end
  return select(2, xpcall(function() fail() end, debug.traceback)):match("^(.-main chunk)") or "tail called"
local function deep(n) if n == 0 then return debug.traceback() end return (deep(n - 1)) end return select(2, deep(50):gsub("\n", ""))
local t = setmetatable({}, { __index = function() error("in index", 2) end })
  return t.x
local function level() return debug.getinfo(2, "l").currentline end
  local line = level() return line, debug.getinfo(100), debug.getinfo(print).what
debug.traceback({}), debug.traceback(12):sub(1, 19)
]==]
