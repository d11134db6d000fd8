local check = require "support.check"
local bytes = {}
for code = 0, 255 do bytes[code + 1] = string.char(code) end
local classes = { ".", "[a-f]", "[^%d]", "[%a_-]", "[]]", "[^]]", "[a%]]", "[+--]", "[%w-z]", "[\200-\210]", "[\0-\2]", "[z-a]", "%%" }
for letter in ("acdglpsuwxACDGLPSUWXy"):gmatch(".") do classes[#classes + 1] = "%" .. letter end
check.grid("b:gsub(a, '')", classes, { table.concat(bytes) })

local patterns = {
  "", "a", "a*", "a+", "a-", "a?", "^a", "a$", "^$", "^.-b", "a.-$", "a*b", "a+a", "a?a?aa", "a*b?a", "(a*(.)%w(%s*))", "()", "()a()",
  "(a)(b)?", "(.)%1", "(a*)b%1", "%bab", "%b()", "%baa", "%f[%w]%w+", "%f[%W]", "%f[^%z]", "$a", "a^", "*a", "%s*(%S+)%s*$", "[ab]+b",
}
local subjects = { "", "a", "aaab", "aabaa b", "b(a(b)a)$a", " a^ *a\0", "abab" }
check.grid("b:find(a)", patterns, subjects, true)
check.grid("b:match(a, 2)", patterns, subjects)
check.grid("b:gsub(a, '<%0>')", patterns, subjects)
check.grid("local t = {} for x, y in b:gmatch(a) do t[#t + 1] = { x, y } end return t", patterns, subjects)

check.cases [==[
("hello world"):gsub("(%w+) (%w+)", "%2 %1 %%"), ("abc"):gsub("%w", "%1%1", 2), ("abc"):gsub("", "-"), ("abc"):gsub("b", 5), ("abc"):gsub(".", "x", 0)
("a b c"):gsub("%a", { a = "1", b = false, c = 2.5 }), ("abc"):gsub("()", { "x" }), ("abc"):gsub("()b", "%1")
("a=1, b=2"):gsub("(%w)=(%w)", function(k, v) if k == "b" then return v .. k end end)
("abc"):gsub(".", setmetatable({}, { __index = function(_, c) return c:upper() end }))
("ab"):gsub(".", function(c) return (c:rep(2):gsub(".", "%0.")) end)
local t = {} for word in ("one two three"):gmatch("%a+", 5) do t[#t + 1] = word end return t, ("abc"):gmatch(".", -1)(), ("abc"):gmatch("", 10)()
local step = ("a"):gmatch(".") return step(), step(), step()
#("a"):rep(300000):match("^a*.?$"), ("a"):rep(300000):find("^a-b"), #("ab"):rep(50000):gsub("b", "cc")
("a"):rep(300):match(("a?"):rep(300))
("a"):match(("(a?)"):rep(33))
("a"):gsub("a", "%2")
("a"):gsub("a", "%")
("a"):gsub("a", "%z")
("a"):gsub("a", { a = {} })
("a"):gsub("a", true)
("a"):find("[a")
("a"):find("[]")
("a"):find("[a%")
("a"):find("a%")
("b"):find("a%")
("a"):find("(a")
("a"):match("a)")
("a"):find("%1")
("a"):find("(%1)")
("a"):find("%0")
("a"):find("%b(")
("a"):find("%fa")
]==]

-- A pattern that is used often goes to the browser's matcher, and must match as it did before.
for _, pattern in ipairs({
  "", "a*", "a-", "^a?", "(a*(.)b?)", "^%s*(.-)%s*$", "[^%s,]+", "[%]\\^-]+", "[^%w%W]", ".$", "\n$", "[\128-\255\0]+", "(a", "()a", "(%a)%1", "$a^",
}) do
  local subject, first, same = " aab,\n]\\^-\0\200 ab$a^ \n", nil, true
  for _ = 1, 60 do
    local ok, all = pcall(function()
      local found = { subject:gsub(pattern, "<%0|%1>") }
      for capture in subject:gmatch(pattern) do found[#found + 1] = capture end
      for from = 1, #subject + 2, 3 do found[#found + 1] = table.concat({ subject:find(pattern, from) }, ",") end
      return table.concat(found, ";")
    end)
    first = first or ok and all or "fails"
    same = same and first == (ok and all or "fails")
  end
  print(#first, same)
end
