local check = require "support.check"
check.cases [====[
"\a\b\f\n\r\t\v\\\"\'", '\65\066\0677', "\x41\xfF", "\u{41}\u{7FF}\u{FFFF}\u{10FFFF}\u{7FFFFFFF}", "\u{0000000041}"
"a\z
  b", "a\
  b"
[[
  first]], [==[a]]b]=]c]==], [[]], #[[\n]]
--[==[ long ]] comment ]==] return 1 -- short
;;; local a <const>, b = 1, 2; b = 3; return a, b;
local t = { f = function(self, x) return x end } return t:f "s", t:f { 1 }, t:f [[l]], t.f(nil, 2)
local t = { a = { b = {} } } function t.a.b:m(...) return self == t.a.b, ... end return t.a.b:m(1, 2)
{ 1, 2; x = 3, ["y z"] = 4, [10] = 5, 6, }
load("return '\xff\xfe caf\xe9' -- \xe9")()
load("return [[a\r\nb\n\rc\rd]]")()
load("\n\r\n\rerror('line')", "=x")()
"\xZ"
"\400"
"\q"
"\u{80000000}"
"\u{41"
"\u41"
"unfinished
[[unfinished
--[[ unfinished
[=x
x = 1e
x = 0x
x = 3x
x = 1..2
x = = 1
x = }
x = @
load("x = \1")
local 1
f(
f() = 1
x
a.b:c = 1
(x) = 1
for i = 1 do end
for i do end
if x then
  y()
return 1 1
return return
function f(a,) end
function f() return ... end
local x <const> = 1; x = 2
local x <const> = 1; local y; y, x = 1, 2
local x <const> = {}; return function() return function() x = 2 end end
local x <const> = 1; function x() end
local x <const> = {}; x.y = 1; do local x = 2; x = 3 end return x
local x <other> = 1
break
goto nowhere
do goto inner end do ::inner:: end
goto skip; local a; ::skip:: print(a)
::twice:: do ::twice:: end
do ::a:: end do ::a:: end return "fine"
do goto finish; local a; ::finish:: ; end return "fine"
load("local a" .. (",a"):rep(200), "=many")
load("return f(" .. ("1,"):rep(260) .. "1)", "=many")
#load("return {" .. ("1,"):rep(30000) .. "}")()
local names = {} for i = 1, 600 do names[i] = ("t.k%d = %d.5"):format(i, i) end
  return load("local t = {} " .. table.concat(names, " ") .. " function t:m() return self.k600 end return t:m(), t.k300")()
load("error('x')", "@file.lua")()
load("error('x')", "first line\nsecond line")()
load("error('x')", ("long "):rep(20))()
load("return x", "=env", "t", { x = 5 })()
load("return 1", "=mode", "b")
local parts, i = { "return ", "4", "2" }, 0 return load(function() i = i + 1 return parts[i] end)()
load(function() error("reader") end)
load(function() return {} end)
load()
]====]
