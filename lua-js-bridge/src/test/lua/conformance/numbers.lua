local check = require "support.check"
local max, min = math.maxinteger, math.mininteger
local values = { 0, 1, -1, 7, -3, 64, 0x7fffffff, 0xffffffff, (1 << 53) + 1, max, min, 0.0, -0.0, 2.5, -4.0, 2 ^ 63, 1 / 0, 0 / 0 }
local right = { 0, -1, 3, 33, 0xffffffff, (1 << 53) + 1, max, min, -0.0, 2.5, 2 ^ 53, 2 ^ 63, -1 / 0 }
for operator in ("+ - * / // % & | ~ << >> == < <="):gmatch("%S+") do check.grid("a " .. operator .. " b", values, right) end
check.grid("a ^ b", { 0, 1, -1, 2, -2.0, 0.25, 1 / 0, 0 / 0 }, { 0, 1, 2, -1, 3, 0.5, -1 / 0, 0 / 0 }, true)
check.grid("-a, a // 1, tostring(a), a .. '', math.type(a), ({ [a] = 1 })[a]", values, { 0 }, true)
check.grid("~a, a | 0", values, { 0 }, true)
check.grid("a + b, a * b, a // b, -a", { "10", "0x10", " 1e1 ", "x", "" }, { 3, "4.0", {} }, true)

check.cases [==[
9223372036854775807, 9223372036854775808, -9223372036854775808, 0xffffffffffffffff, 0x1ffffffffffffffff
3, 3.0, 3e0, 0x3, 0x3p0, 0x.8, 0xA.8p1, 314.16e-2, .5, 5., 1E+2, 0X1P-2
1e15, 1e14, 123456789012345.0, 1e100, 0.1, 1/3, -1e-5, 1e-4, 2^63, 2^53, 1e309, -1e309, 5e-324, 100 / 7
math.maxinteger + 1 == math.mininteger, math.mininteger // -1, math.mininteger % -1, math.maxinteger * 2
math.maxinteger < 2^63, math.maxinteger + 0.0 == 2^63, math.mininteger == -2^63, 2^53 == 2^53 + 1, (1 << 53) + 1 > 2^53
1 << 63, 1 << 64, -1 >> 1, -1 >> 64, 1 << -1, 2 >> -1, 1 << math.mininteger, ~0, 2^31 | 0, 0xF0 ~ 0xFF
7 // 2, -7 // 2, 7 // -2, 7 % -2, -7 % 2, 7.5 // 2, -7.5 % 2, 5 % math.huge, -5 % math.huge, 0.0 // 1, -0.0 % 1
2^2^3, -2^2, not 1 == 2, 1 .. 2 .. 3, 1 + 2 * 3 .. 4, 1 | 2 ~ 3 & 4 << 1, - - 2, ~ ~ 2, 1 < 2 == true, 2 * 3 % 4
1 // 0
1 % 0
1.5 | 0
local x = 2^63 return x & 1
"3" | 0
"a" < 1
1 < nil
{} < {}
"a" < "b", "a" < "B", "" < "\0", "a\0b" < "a\0c", "abc" <= "abd", "10" < "9", "10" == 10
tonumber("0x"), tonumber("1e"), tonumber("1 2"), tonumber(""), tonumber("inf"), tonumber("nan"), tonumber("1\0"), tonumber("- 1")
tonumber(" \t10\n"), tonumber("+0x10"), tonumber("-0xff"), tonumber("1e+1"), tonumber(".1"), tonumber("-0"), tonumber("-0.0")
tonumber("9223372036854775807"), tonumber("9223372036854775808"), tonumber("-9223372036854775808"), tonumber("0007")
tonumber("0x" .. ("f"):rep(20)), tonumber("0x" .. ("f"):rep(20) .. ".0"), tonumber("0x0." .. ("0"):rep(30) .. "1"), tonumber("0x1p-1074")
tonumber("z", 36), tonumber("-ff", 16), tonumber("8", 8), tonumber(" 11 ", 2), tonumber("1.0", 10), tonumber("ffffffffffffffff", 16)
tonumber({}), tonumber(nil), tonumber(true), tonumber(1.5)
tonumber()
tonumber(10, 10)
tonumber("1", 37)
local t = {} t[1.0], t[2^53], t[2^63], t[-0.0], t[1/0] = "a", "b", "c", "d", "e" return t, t[1], t[1 << 53], t[math.maxinteger]
local t = {} for i = math.maxinteger - 2, math.maxinteger do t[#t + 1] = i end return t
local t = {} for i = math.mininteger + 2, math.mininteger, -1 do t[#t + 1] = i end return t
local t = {} for i = 1, math.maxinteger, math.maxinteger // 2 do t[#t + 1] = i end return t
local t = {} for i = (1 << 53) - 2, (1 << 53) + 1 do t[#t + 1] = i end return t
local t = {} for i = 0x7ffffffe, 0x80000001 do t[#t + 1] = i end return t
local t = {} for i = 1, 2.9 do t[#t + 1] = i end for i = -1, -2.9, -1 do t[#t + 1] = i end return t
local t = {} for i = 1.0, 2 do t[#t + 1] = i end for i = 0, 0.3, 0.1 do t[#t + 1] = i end return t
local n = 0 for i = 1, math.huge do n = i if i == 50 then break end end for _ = 1, -math.huge do n = 0 end return n
local n = 0 for _ = math.maxinteger, 1e100 do n = n + 1 end for _ = math.mininteger, -1e100 do n = n + 10 end return n
local n = 0 for i = 1, 3 do i = i * 10 n = n + i end return n
for _ = 1, 2, 0 do end
for _ = 1.0, 2, 0 do end
for _ = {}, 2 do end
for _ = 1, nil do end
for _ = 1, 2, "x" do end
]==]
