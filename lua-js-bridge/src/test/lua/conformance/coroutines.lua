local check = require "support.check"

-- Resumes a function until it ends, handing each yield the count so far, and lists what came out.
function Drain(f, ...)
  local thread, log = coroutine.create(f), {}
  local step = { coroutine.resume(thread, ...) }
  while coroutine.status(thread) == "suspended" do
    log[#log + 1] = tostring(step[2])
    step = { coroutine.resume(thread, #log) }
  end
  return table.concat(log, " "), table.unpack(step)
end

local yielding = {}
for event in ("index newindex add sub mul div mod pow idiv band bor bxor shl shr unm bnot len concat eq lt le call"):gmatch("%S+") do
  yielding["__" .. event] = function() return coroutine.yield(event) end
end
A, B = setmetatable({}, yielding), setmetatable({}, yielding)

check.cases [==[
Drain(function(a, b) local c = coroutine.yield(a + b) return c, coroutine.yield() end, 1, 2)
Drain(function() return A.x, A[1], A + 1, 1 - A, A * A, A / 2, A % 2, A ^ 2, A // 2, A & 1, A | 1, A ~ 1, A << 1, A >> 1, -A, ~A, #A, A() end)
Drain(function() A.x = 1 A[1] = 2 return "a" .. "b" .. A .. "c", A == B, A ~= B, A < B, not (A <= B), A > 1 end)
Drain(function() local t = {} for v in function(_, k) if k ~= 3 then return coroutine.yield("step") end end do t[v] = v end return t end)
Drain(function() return pcall(function() coroutine.yield("inside") error("after") end) end)
Drain(function() return xpcall(function() coroutine.yield(1) return pcall(coroutine.yield, 2) end, error) end)
Drain(function() return xpcall(function() coroutine.yield(1) local x = nil + 1 end, function(e) return "handled: " .. e end) end)
Drain(pcall, pcall, coroutine.yield, "deep")
Drain(coroutine.yield, "bare")
Drain(function() return setmetatable({}, { __index = coroutine.yield }).x and "indexed" end) and "native metamethod"
Drain(function() return dofile("support/yields.lua") end)
local function work(n, pause) if pause then coroutine.yield(n) end return n * 2 end
  local function outer(n, pause) return work(n, pause) + 1 end
  for i = 1, 9000 do outer(i) end return Drain(function() return outer(5), outer(6, true), outer(7) end)
Drain(function() local sum = 0 for i = 1, 20000 do sum = sum + i if i % 7000 == 0 then sum = sum + coroutine.yield(sum) end end return sum end)
local function down(n) if n == 0 then return coroutine.yield("bottom") end return down(n - 1) + 1 end return Drain(down, 5000)
Drain(function() coroutine.yield() error({ "object" }) end)
Drain(function() table.sort({ 1, 2, 3 }, function() coroutine.yield() end) end)
Drain(function() return ("a"):gsub(".", function() return tostring(coroutine.isyieldable()) end), coroutine.isyieldable() end)
coroutine.yield()
coroutine.isyieldable(), select(2, coroutine.running()), coroutine.status((coroutine.running())), coroutine.isyieldable(coroutine.create(print))
local outer outer = coroutine.create(function()
  return coroutine.status(outer), coroutine.running() == outer, coroutine.wrap(function() return coroutine.status(outer), coroutine.resume(outer) end)() end)
  return coroutine.status(outer), coroutine.resume(outer)
local thread = coroutine.create(function() end) coroutine.resume(thread) return coroutine.status(thread), coroutine.resume(thread)
local step = coroutine.wrap(function(...) return select("#", ...), select("#", coroutine.yield()) end) return select("#", step(nil, nil)), step()
local step = coroutine.wrap(function() end) step() step()
coroutine.wrap(function() error("inner") end)()
coroutine.wrap(function() error({ 1 }) end)()
local function count(n) return coroutine.wrap(function() if n > 1 then for v in count(n - 1) do coroutine.yield(v) end end coroutine.yield(n) end) end
  local sum = 0 for v in count(60) do sum = sum + v end return sum
local function nest() return coroutine.wrap(nest)() end return select(2, pcall(nest)):match("overflow")
local thread = coroutine.create(function() coroutine.yield() end) coroutine.resume(thread)
  return coroutine.close(thread), coroutine.status(thread), coroutine.close(thread), coroutine.resume(thread)
local thread = coroutine.create(error) coroutine.resume(thread, "why") return { coroutine.close(thread) }, coroutine.close(thread)
coroutine.close((coroutine.running()))
local get local step = coroutine.wrap(function() local n = 1 get = function() return n end coroutine.yield() n = 2 end)
  step() local before = get() step() return before, get()
local thread = coroutine.create(function()
  coroutine.yield() end) coroutine.resume(thread) return debug.getinfo(thread, 1, "l"), debug.traceback(thread, "at", 1)
coroutine.create(1)
coroutine.resume(nil)
coroutine.status({})
]==]
