-- A long function shares one exit among its guards. Each kind of register must come through it, at a guard and at a yield.
local lines = { "return function(e, step, pause, ...) local whole, wide, mixed = e.x // 1, 1 << 62, 0 for turn = 1, 3 do" }
for i = 1, 40 do
  lines[#lines + 1] = ("e.x = e.x * 0.5 + e.y * step wide = wide * 31 + %d mixed = mixed + e.n"):format(i)
  if i % 16 == 0 then lines[#lines + 1] = "mixed = mixed + pause(turn)" end
end
lines[#lines + 1] = "end return whole, wide, mixed, ... end"
local long = load(table.concat(lines, "\n"))()

local e = { x = 0.5, y = 0.25, n = 1 }
for round = 1, 24 do
  e.n = round % 5 == 0 and 0.5 or round % 7 == 0 and "2" or round
  local step = coroutine.wrap(long)
  local results = { step(e, round < 12 and 0.016 or 2, round % 3 == 0 and coroutine.yield or math.abs, "rest") }
  while #results == 1 do results = { step(round) } end
  print(e.x, table.unpack(results))
end
