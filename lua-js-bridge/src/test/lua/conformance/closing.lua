-- To-be-closed variables, and the corners of loops, `next` and `pairs` that came with 5.4.
local check = require "support.check"

function logged(body)
  local log = {}
  local function closer(name, action)
    return setmetatable({}, { __close = function(_, problem)
      log[#log + 1] = name .. ":" .. tostring(problem)
      if action then action() end
    end })
  end
  local function note(text) log[#log + 1] = text end
  local thread = coroutine.create(body)
  local results = table.pack(coroutine.resume(thread, closer, note))
  while coroutine.status(thread) == "suspended" do
    note("yield")
    results = table.pack(coroutine.resume(thread, "back"))
  end
  note("end")
  local closed, problem = coroutine.close(thread)
  return table.concat(log, " "), closed, problem, table.unpack(results, 1, results.n)
end

function turns(first, last, step)
  local seen = {}
  for i = first, last, step do
    seen[#seen + 1] = i
    if #seen == 3 then break end
  end
  return seen
end

check.cases [[
logged(function(c, note) do local a <close> = c"a" local b <close> = c"b" local n <close> = nil note"in" end note"out" end)
logged(function(c) do local a <close> = c"a" end local f <close> = false end)
logged(function(c) local a <close> = c"a" local b <close> = c("b", function() return select(1, 7, 8, 9) end) return select(1, 1, 2, 3) end)
logged(function(c, note) local a <close> = c"a" return note"first" end)
logged(function(c) local a <close> = c("a", coroutine.yield) return 1, table.unpack { 2, 3 } end)
logged(function(c) local x = 1 local a <close> = c("a", function() x = 2 end) return x, x end)
logged(function(c) for i = 1, 3 do local a <close> = c(i) if i == 2 then break end end end)
logged(function(c) for i = 1, 3 do local a <close> = c(i) if i ~= 2 then goto on end do local b <close> = c"b" end ::on:: end end)
logged(function(c) local i = 0 ::top:: local a <close> = c(i) i = i + 1 if i < 3 then goto top end end)
logged(function(c) local i = 0 repeat local a <close> = c(i) i = i + 1 until i == 3 or not a end)
logged(function(c, note) local i = 0 while i < 2 do local a <close> = c(i) i = i + 1 end note"out" end)
logged(function(c, note) local y do local a <close> = c"a" y = 1 < #"ab" end note(tostring(y)) end)
logged(function(c, note) do local a <close> = c"a" for i = 1, 2 do note(i) end end note"out" end)
logged(function(c) do local a <close> = c"a" for _ in next, { 1 }, nil, c"for" do local b <close> = c"b" goto out end end ::out:: end)
logged(function(c) local a <close> = c"a" return (function() return a end)() == a end)
logged(function(c) for _ in next, { 1, 2 }, nil, c"all" do end for _ in next, { 1, 2 }, nil, c"break" do break end end)
logged(function(c) for _, v in next, { 1, 2 }, nil, c"return" do return select(1, v, v) end end)
logged(function(c) for _ in next, { 1, 2 }, nil, c"error" do error("e", 0) end end)
logged(function(c) return pcall(function() local a <close> = c"a" local b <close> = c("b", function() error("second", 0) end) error("first", 0) end) end)
logged(function(c) return pcall(function() local a <close> = c"a" local b <close> = c("b", function() error("only", 0) end) end) end)
logged(function(c) return pcall(function() local a <close> = c("a", coroutine.yield) local b <close> = c("b", coroutine.yield) error("e", 0) end) end)
logged(function(c, note) return xpcall(function() local a <close> = c("a", function() error("two", 0) end) error("one", 0) end, function(e) note"handler" return e .. "!" end) end)
logged(function(c) local outer <close> = c"outer" return pcall(function() local a <close> = c"a" coroutine.yield() error() end) end)
logged(function(c) return pcall(coroutine.wrap(function() local a <close> = c("a", function() error({}) end) error("e", 0) end)) end)
logged(function(c) local t = coroutine.create(function() local a <close> = c"a" pcall(function() local b <close> = c"b" coroutine.yield() end) end) coroutine.resume(t) return coroutine.close(t), coroutine.status(t) end)
logged(function(c) local t = coroutine.create(function() local a <close> = c"a" local b <close> = c("b", coroutine.yield) coroutine.yield() end) coroutine.resume(t) return coroutine.close(t) end)
logged(function(c, note) local t t = coroutine.create(function() local a <close> = c("a", function() note(coroutine.status(t)) end) coroutine.yield() end) coroutine.resume(t) return coroutine.close(t) end)
logged(function(c) return pcall(string.gsub, "x", ".", function() local a <close> = c"a" error("e", 0) end) end)
local x <close> = 1
for _ in next, {}, nil, {} do end
local x <close> = setmetatable({}, { __close = print }) getmetatable(x).__close = nil
local a <close>, b <close> = nil
local a <close> = nil a = 1
local kept do local f <close> = io.open("closing.lua") kept = f end return io.type(kept)
local step, _, _, f = io.lines("closing.lua") for _ in step, nil, nil, f do break end return io.type(f)
logged(function(_, note) for k in pairs(setmetatable({}, { __pairs = function() return next, { [coroutine.yield()] = 1 } end })) do note(k) end end)
logged(function() return pcall(table.sort, { 1, 2, 3 }, function() return pcall(coroutine.yield) end) end)
logged(function() return xpcall(error, function() return coroutine.isyieldable() end) end)
next({ 1, 2, 3 }, 4)
next({ 1, 2, 3, x = 1 }, "y")
local t = { 1, 2, 3 } t[2], t[3] = nil return next(t, 3), next(t, 2), pcall(next, t, 4)
turns(1, 0 / 0, 1), turns(1, 0 / 0, -1), turns(1.0, 0 / 0, 1), turns(1.0, 0 / 0, -1), turns(0 / 0, 1, 1), turns(2, 1, 0 / 0)
turns(0.5, 9, 1), turns(0.5, 9, 1), turns(0.5, 0 / 0, 1), turns(1, 2, 0 / 0)
debug.getuservalue(io.stdout), debug.getuservalue(1), debug.setuservalue(io.stdout, 1)
debug.setuservalue(1, 1)
]]

-- States that yield and then call each other for ever take no stack, whichever tier each is in.
local ping, pong
function ping(n) coroutine.yield(n) return pong(n + 1) end
function pong(n) return ping(n + 1) end
local step, last = coroutine.wrap(ping), 0
for _ = 1, 200000 do last = step(0) end
print(last)
