local check = require "support.check"
local positions = { math.mininteger, -10, -3, -1, 0, 1, 2, 5, 6, math.maxinteger }
check.grid("('hello'):sub(a, b), ('hello'):byte(a, b)", positions, positions)
check.grid("('a.b.c'):find(b, a), ('a.b.c'):find(b, a, true)", positions, { "", ".", "c", "%.b" })
for spec in ("d 5d -5d 05d +d .3d 8.3d .0d x X #x #o o 08x u i"):gmatch("%S+") do
  check.grid("('%" .. spec .. "'):format(b)", { 0 }, { 0, 42, -42, math.mininteger, 3.0, "7" }, true)
end
for spec in ("f .0f .1f .2f 10.3f -10.3f +08.2f #.0f e .0e .2E g .3g .17g #g G 10g a .1a A"):gmatch("%S+") do
  local values = { 0, -0.0, 0.5, 1.5, 2.5, 0.125, -0.35, 1e-5, 123456.789, 9999999.75, 1e15, 1e22, 5e-324, 1 / 0 }
  check.grid("('%" .. spec .. "'):format(b)", { 0 }, values, true)
end

check.cases [==[
#"", #"a\0b", ("é"):len(), ("aBc\xe9\xff\xb5"):upper(), ("AbC\xc9"):lower(), ("a\0b"):reverse(), string.len(12.5)
("ab"):rep(3), ("ab"):rep(3, ","), ("ab"):rep(0), ("ab"):rep(-1, ","), (""):rep(1e8), (""):rep(3, "x"), ("x"):rep(1, ",")
("x"):rep(1e10)
("xx"):rep(math.maxinteger, ",")
string.char(), string.char(0, 65, 255), ("").byte(""), ("abc"):byte(), ("abc"):byte(-1), ("abc"):sub(2), ("abc"):sub(2.0, "2")
string.char(256)
string.char(65, -1)
("abc"):sub()
("%s %s %s %s|%5s|%-5s|%.2s|%5.1s|%%|%c%c"):format(nil, true, 1.0, "x", "ab", "ab", "abc", "abc", 0, 255), ("%s"):format("a\0b")
("%s"):format(setmetatable({}, { __tostring = function() return "object" end })), ("% d|%3c|"):format(5, 65), ("none"):format(1)
("%q"):format("a\"\\\n\r\0001\0x\127\200"), ("%q %q %q %q"):format(1, math.mininteger, 0.1, -0.0), ("%q %q %q %q"):format(1/0, -1/0, nil, true)
("%.99f"):format(1 / 3), #("%.99f"):format(-1e308), ("%.20s"):format(("x"):rep(500)), #("%-99s"):format(""), ("%.30e"):format(0.1)
("%p"):format(1), ("%10p"):format(nil), ("%p"):format(print) == ("%p"):format(print), ("%p"):format({}) == ("%p"):format(print), ("%p"):format("a") == ("%p"):format("a")
("%q"):format({})
("%5q"):format(1)
("%d"):format(1.5)
("%d"):format("x")
("%d %d"):format(1)
("%f"):format({})
("%5s"):format("a\0b")
("%y"):format(1)
("%"):format(1)
("%F"):format(1)
("%100d"):format(1)
("%.100f"):format(1)
("%#d"):format(1)
("%05s"):format(1)
("%.1c"):format(1)
("%" .. ("0"):rep(30) .. "d"):format(1)
("%ld"):format(1)
]==]
