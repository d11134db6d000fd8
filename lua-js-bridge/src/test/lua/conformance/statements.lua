local check = require "support.check"
check.cases [==[
local a, b, c = 1 local d, e = 1, 2, 3 return a, b, c, d, e
local i, t = 1, {} i, t[i] = i + 1, 20 return i, t
local a, b = 1, 2 a, b = b, a return a, b
local t = {} local u = t t, t.x = 1, 2 return t, u
local x = 1 do local x = x + 1 do local x = x + 1 end end return x
nil and 1, false or nil, 0 and "", nil or false, 1 or error(), not nil, not 0, false and error(), (nil or 2) + 1
local n = 0 repeat local done = n > 2 n = n + 1 until done return n
local n = 0 while true do n = n + 1 if n % 2 == 0 then goto continue end if n > 6 then break end ::continue:: end return n
for i = 1, 3 do for j = 1, 3 do if i * j == 4 then goto out end end end do return "no" end ::out:: return "out"
local n = 0 goto middle ::top:: n = n + 10 ::middle:: n = n + 1 if n < 500 then goto top end return n
local fs = {} for i = 1, 3 do fs[i] = function() i = i + 10 return i end end return fs[1](), fs[1](), fs[2]()
local fs, i = {}, 1 ::again:: local v = i fs[i] = function() return v end i = i + 1 if i < 4 then goto again end return fs[1](), fs[3]()
local fs = {} for k, v in ipairs { "a", "b" } do fs[k] = function() return k, v end end return fs[1](), fs[2]()
local fs, n = {}, 0 repeat local v = n n = n + 1 fs[n] = function() return v end until (function() return v == 2 end)() return fs[2]()
local function pair() local n = 0 return function() n = n + 1 end, function() return n end end
  local up, get = pair() local _, other = pair() up() up() return get(), other()
local x = 1 local function f() x = x + 10 return 1 end return x + f(), x
local function f(...) local a, b = ... return select("#", ...), a, b, ... end return f(), f(nil), f(1, nil, 3, nil)
local function f() return 1, 2, 3 end return (f()), { f(), f() }, { (f()) }, f()
local function none() end return select("#", none()), select("#", (none())), select("#", none(), none()), { none() }
local function f(a, b, ...) return a, b, { ... } end return f(1), f(1, 2, 3, 4)
select(-1, 1, 2, 3), select(-3, 1, 2, 3), select(4, 1, 2, 3)
select(0)
select(-2, 1)
select("#", table.unpack({}, 1, 5000))
local function loop(n) if n == 0 then return "done" end return loop(n - 1) end return loop(300000)
local odd local function even(n) if n == 0 then return true end return odd(n - 1) end
  function odd(n) if n == 0 then return false end return even(n - 1) end return even(250001)
local t = setmetatable({}, { __call = function(self, n) if n == 0 then return 0 end return self(n - 1) end }) return t(210000)
local function depth(n) if n == 0 then return 0 end return 1 + depth(n - 1) end return depth(5000), depth(50000)
local function forever() return 1 + forever() end local ok, e = pcall(forever) return ok, e:match("stack overflow")
local function forever() forever() end return xpcall(forever, function(e) return e:match("stack overflow") end)
local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return select(2, pcall(function() return t.x end)):match("overflow")
local function nested() return ("a"):gsub(".", nested) end return select(2, pcall(nested)):match("overflow")
local _ENV = { y = 1 } x = y + 1 return _ENV
local function f(_ENV) return function() return x end end return f { x = 1 }(), f { x = 2 }()
local _ENV = nil return x
local t = {} for k, v, extra in function(_, k) if k < 3 then return k + 1, k * 2 end end, nil, 0 do t[k] = { v, extra } end return t
local n = 0 for v in setmetatable({}, { __call = function() n = n + 1 if n < 3 then return false end end }) do end return n
for _ in 5 do end
for _ in pairs(nil) do end
for _ in ipairs(5) do end
local saved = math.floor local function f(x) return math.floor(x) end
  for i = 1, 5000 do f(i / 2) end math.floor = function() return "mine" end local r = f(1.5) math.floor = saved return r, f(1.5)
local saved = ipairs local function f() local s = 0 for _, v in ipairs { 1, 2 } do s = s + v end return s end
  for _ = 1, 2000 do f() end ipairs = function() return next, { 40 } end local r = f() ipairs = saved return r, f()
local saved = string.byte local function f() return ("a"):byte() end
  for _ = 1, 5000 do f() end string.byte = string.upper local r = f() string.byte = saved return r, f()
type(nil), type(1), type("x"), type({}), type(print), type(coroutine.create(print)), type(io.stdout), _VERSION, _G._G == _G
type()
collectgarbage(), collectgarbage("collect"), math.type(collectgarbage("count")), type(collectgarbage("step"))
collectgarbage("stop"), collectgarbage("isrunning"), collectgarbage("restart"), collectgarbage("isrunning")
collectgarbage("incremental") return collectgarbage("generational"), collectgarbage("incremental")
collectgarbage("other")
warn("@off") return warn("quiet", "too")
warn()
package.preload.made = function(...) return { ... } end package.loaded.made = nil return require "made"
package.loaded.there = 5 return require "there"
package.preload.nothing = function() end package.loaded.nothing = nil return require "nothing", package.loaded.string == string
select(2, pcall(require, "absent")):match("^[^\n]*\n[^\n]*")
local a, b = 1, 2 local function f() return a + b end debug.setupvalue(f, 2, 10) return f(), b, debug.getupvalue(f, 1)
local a, b = 1, 2 local function f() return a end local function g() return b end
  for _ = 1, 5000 do f() end debug.upvaluejoin(f, 1, g, 1) return f(), debug.upvalueid(f, 1) == debug.upvalueid(g, 1)
local function named(a, ...) return debug.getinfo(1, "nSlu") end local info = named() return info
os.time { year = 2024, month = 14, day = 1, hour = 0 } - os.time { year = 2025, month = 1, day = 1, hour = 0 }, os.difftime(5, 3)
os.date("!%Y-%m-%d %H:%M:%S %j %a %b %p %I %U %W %V %G %y %e|%c|%x %X %%", 1704067199), os.date("!*t", 86400)
os.date("!%Q")
os.time { year = 2000 }
io.type(io.stdout), io.type(1), io.open("absent.txt")
local file = io.open("support/lines.txt") return file:read("n", "n", "l", "L", 2, "a"), file:read("a"), file:read(), file:seek("set", 1), file:close()
local t = {} for line in io.lines("support/lines.txt") do t[#t + 1] = line end return t
local file = io.open("support/lines.txt") file:close() return io.type(file), pcall(file.read, file)
dofile("absent.lua")
]==]
io.write(1, " ", 2.0, " ", -0.5, " ", 1e100, "\n")
print(1, 2.0, nil, true, "\xff")
