local check = require "support.check"
local formats = { "b", "B", "<h", ">H", "<i3", ">I3", "i", "=l", ">j", "J", "T", "<i9", ">I16" }
local values = { 0, -1, 127, 128, 256, -32769, 0xffffff, math.maxinteger, math.mininteger }
check.grid("local packed = a:pack(b) return packed, a:packsize(), a:unpack(packed)", formats, values)
check.grid("local packed = a:pack(b) return packed, a:unpack(packed)", { "<f", ">d", "n" }, { 0, -0.0, 0.1, 1e300, -1 / 0 }, true)
check.grid("local packed = a:pack(b) return packed, a:unpack(packed)", { "z", "s1", ">s2", "s", "c3", "c0" }, { "", "abc", "a\0" }, true)

check.cases [==[
(">i2<i2 x b"):pack(1, 2, 3), ("!4 b i4 b Xi2 b"):pack(1, 2, 3, 4), ("!2 b i8"):pack(1, 2), ("! b d"):packsize(), ("b d"):packsize()
("!4 b i4"):unpack("\1\0\0\0\2\0\0\0"), ("i1"):unpack("abc", 3), ("i1"):unpack("abc", -3), (""):unpack("abc", 4)
("z z B"):unpack("a\0bc\0\7")
("i0"):pack(1)
("i17"):pack(1)
("r"):pack()
("c"):pack("")
("c1"):pack("ab")
("s1"):pack(("x"):rep(256))
("i"):pack(nil)
("i"):pack(1.5)
("!4 i3"):pack(1)
("X"):pack()
("Xz"):pack()
("Xc1"):pack()
("s"):packsize()
("c2000000000c2000000000"):packsize()
("i4"):unpack("abc")
("z"):unpack("abc")
("s1"):unpack("\5abc")
("b"):unpack("abc", 5)
("<i9"):unpack("\0\0\0\0\0\0\0\0\1")
("<I9"):unpack("\255\255\255\255\255\255\255\255\255")
]==]
