-- Small functions are compiled into their callers. Each case runs until they are, and then does something new.
local function warm(f, ...)
  for _ = 1, 300 do f(...) end
end

local function lines(trace)
  local found = {}
  for line in trace:gmatch("inlining.lua:(%d+):") do found[#found + 1] = line end
  return table.concat(found, " ", 1, 3)
end

do -- An error deep inside has every level, and a level blames the right caller.
  local function check(n) if n < 0 then error("negative", 2) end return n end
  local function inner(n) return check(n) + 1 end
  local function outer(n) return inner(n) * 2 end
  warm(outer, 1)
  for _ = 1, 20 do warm(outer, 1) pcall(outer, -1) end
  print(select(2, pcall(outer, -1)):match("%d+: .*"))
  print(lines(select(2, xpcall(outer, debug.traceback, -1)):match("stack traceback.*")))
  print(select(2, pcall(outer, {})):match("%d+: .*"))
end

do -- Closures of one function keep their own upvalues, and their identity on the stack.
  local function whoCalls() return debug.getinfo(2, "f").func end
  local function counter(n) return function() n = n + 1 return n, (whoCalls()) end end
  local counters, right = { counter(0), counter(1000) }, 0
  for i = 1, 400 do
    local f = counters[i % 2 + 1]
    local _, caller = f()
    if caller == f then right = right + 1 end
  end
  print(right, counters[1]() + counters[2]())
end

do -- A function is replaced, gets a second closure, or gets another's upvalue.
  local a, b = 1, 100
  local function readA() return a end
  local function readB() return b end
  local function make(n) return function() return n end end
  local other, sum = make(1), 0
  for i = 1, 1200 do
    sum = sum + readA() + other()
    if i == 300 then debug.upvaluejoin(readA, 1, readB, 1) end
    if i == 600 then other = make(0.5) end
    if i == 900 then other = function() return -1 end end
  end
  print(sum)
end

do -- Any number of values, in and out.
  local function give(n, ...) if n == 0 then return elseif n == 1 then return 0.5 end return n, ... end
  local function count(...) return select("#", ...) end
  local function relay(...) return count(give(...)) end
  local total = 0
  for i = 1, 600 do
    local x, y, z = give(i // 200, nil, 3)
    total = total + relay(i // 150) + relay(2, nil, nil) + (x or 0) + (y or 0) + (z or 0) + #{ give(2, 1, 1) }
  end
  print(total)
end

do -- A yield from under two inlined functions, in a loop and in a function.
  local function wait(n) return coroutine.yield(n) end
  local function twice(n, ...) local got = wait(n) return got * 2, ... end
  local function step(n) local a, b = twice(n + 0.5, n) return a + b end
  local run = coroutine.wrap(function()
    local sum = 0.0
    for i = 1, 500 do sum = sum + step(i) end
    return "done", sum
  end)
  local value, sum = run()
  while value ~= "done" do value, sum = run(value) end
  print(sum)
end

do -- Tail calls without end pass through inlined functions.
  local ping, pong
  function ping(n) if n == 0 then return "landed", n end return pong(n - 1) end
  function pong(n) return ping(n) end
  local function start(n) local word, left = ping(n) return word .. left end
  warm(start, 3)
  print(start(300000), ping(300000))
end

do -- Operators, called tables and iterators whose functions change.
  local meta = { __add = function(a, b) return a.n + b end, __call = function(self, k) return self.n * k end }
  meta.__mul = function(a, b) return a * b.n end
  local object, sum = setmetatable({ n = 2 }, meta), 0
  local function upTo(last, n) if n < last then return n + 1, n / 2 end end
  for i = 1, 600 do
    sum = sum + (object + 1) + object(i) + 3 * object
    for k, half in upTo, 2, i < 500 and 0 or 0.5 do sum = sum + k + half end
    if i == 200 then meta.__add = function() return 0.25 end end
    if i == 400 then meta.__call = function() return 7 end end
  end
  print(sum)
end

do -- The same with no new branch in the caller, whose compiled code therefore runs on.
  local a, b = 1, 100
  local function readA() return a end
  local function readB() return b end
  local function join() debug.upvaluejoin(readA, 1, readB, 1) end
  local function adder(n) return function(x) local sum = x + 1 return sum + n end end
  local adders, actions, values, sum = { adder(1), adder(1000) }, {}, {}, 0
  for i = 1, 600 do actions[i], values[i] = math.random, i end
  actions[400], values[501], values[502] = join, 0.5, "2"
  for i = 1, 600 do
    pcall(actions[i])
    sum = sum + readA() + adders[i % 2 + 1](values[i])
  end
  print(sum)
end
