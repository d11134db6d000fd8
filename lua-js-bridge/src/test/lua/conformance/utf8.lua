local check = require "support.check"
local text = "aé€😀"
local odd = { "", text, "\x80", "a\xc3", "\xc0\x80", "\xe0\x9f\xbf", "\u{D800}", "\u{110000}", "\u{7FFFFFFF}", "\xfe\x80\x80\x80\x80\x80\x80" }
check.grid("utf8.len(a, 1, -1, b)", odd, { false, true }, true)
check.grid("utf8.codepoint(a, 1, -1, b)", odd, { false, true }, true)
check.grid("local t = {} for at, code in utf8.codes(a, b) do t[at] = code end return t", { table.unpack(odd, 4) }, { false, true }, true)
check.grid("utf8.offset('" .. text .. "', a, b)", { -5, -2, -1, 0, 1, 2, 5, 6 }, { -11, -4, 0, 1, 2, 3, 11, 12 }, true)
check.grid("utf8.len('" .. text .. "', a, b)", { -20, 0, 1, 3, 11, 12 }, { -20, 0, 2, 10, 11 }, true)

check.cases [==[
utf8.char(), utf8.char(0, 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x1fffff, 0x200000, 0x3ffffff, 0x4000000, 0x7fffffff), utf8.charpattern
utf8.char(-1)
utf8.char(0x80000000)
local t = {} for at, code in utf8.codes("aé€😀") do t[at] = code end return t, select(2, ("aé€😀"):gsub(utf8.charpattern, ""))
utf8.codepoint("aé"), utf8.codepoint("aé", 2), utf8.codepoint("aé", 3, 2)
utf8.codepoint("a", 2)
utf8.codepoint("a", 0)
utf8.offset("aé€", 3), utf8.offset("aé€", -1), utf8.offset("", 0), utf8.offset("aé€", 4)
utf8.len()
]==]
