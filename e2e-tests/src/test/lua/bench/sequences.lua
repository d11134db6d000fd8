-- Sequences: many coroutines that each walk, wait and walk back, a step in each tick.
local function wait(ticks)
  for _ = 1, ticks do coroutine.yield() end
end

local function walk(guard, to)
  while guard.x ~= to do
    guard.x = guard.x + (to > guard.x and 1 or -1) * coroutine.yield()
  end
end

local function patrol(guard)
  while true do
    walk(guard, guard.post + 20)
    wait(5)
    walk(guard, guard.post)
    guard.rounds = guard.rounds + 1
  end
end

return function(scale)
  local guards, sum = {}, 0
  for i = 1, 200 do
    guards[i] = { x = 0, post = i % 30, rounds = 0, plan = coroutine.create(patrol) }
    coroutine.resume(guards[i].plan, guards[i])
  end
  for _ = 1, 20 * scale do
    for _, guard in ipairs(guards) do assert(coroutine.resume(guard.plan, 1)) end
  end
  for _, guard in ipairs(guards) do sum = sum + guard.x + guard.rounds end
  return sum
end
