local check = require "support.check"
local values = { 0, -7, math.maxinteger, math.mininteger, 0.0, -0.0, 0.5, -2.5, 3.0, 1e100, 2 ^ 63, -1 / 0, 0 / 0, "1.5" }
for name in ("floor ceil abs sqrt modf tointeger type deg rad frexp"):gmatch("%S+") do
  check.grid("math." .. name .. "(a)", values, { 0 }, true)
end
check.grid("math.fmod(a, b)", values, { 3, -3, -1, 0, 2.5, 1 / 0 })
check.grid("math.min(a, b), math.max(a, b), math.max(b, 1, a)", values, { 0, 0.0, 3, 0 / 0, 1 << 62 })

check.cases [==[
math.pi, math.huge, -math.huge, math.maxinteger, math.mininteger
math.sin(1), math.cos(1), math.tan(1), math.asin(0.5), math.acos(0.5), math.atan(1), math.atan(1, -1), math.atan(-0.0, -1)
math.exp(1), math.exp(0), math.log(10), math.log(8, 2), math.log(1000, 10), math.log(81, 3), math.log(0), math.sin(0)
math.pow(2, 10), math.ldexp(1, -1074), math.log10(100), math.sinh(1), math.cosh(1), math.tanh(1)
math.ult(1, -1), math.ult(-1, 1), math.ult(math.maxinteger, math.mininteger), math.max(1), math.min("a", "b")
math.tointeger("x"), math.tointeger({}), math.type(nil), math.type("1")
math.floor({})
math.floor()
math.max()
math.type()
math.ult(1.5, 1)
math.randomseed(42) return math.random(), math.random(10), math.random(-5, 5), math.random(0), math.random(1, 1)
math.randomseed(-1, 7) return math.random(1 << 40), math.random(math.mininteger, math.maxinteger), math.random(0, math.maxinteger)
math.randomseed(0) local t = {} for i = 1, 12 do t[i] = math.random(6) end return table.concat(t, " ")
math.randomseed(math.maxinteger) local sum = 0 for _ = 1, 3000 do sum = sum + math.random(1000) + math.random() end return sum
math.randomseed(3.0) return math.random(2147483647), math.random(2147483648), math.random(4294967297), math.random(-3, -3)
math.randomseed(5, 6)
math.random(0, -1)
math.random(-1)
math.random(1.5)
math.random(1, 2, 3)
]==]
