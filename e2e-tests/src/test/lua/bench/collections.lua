-- Collections: a queue, a stack, sets of numbers and of names, and lists that are mapped, filtered and thinned.
local Queue = {}
Queue.__index = Queue
function Queue.new() return setmetatable({ first = 1, last = 0, items = {} }, Queue) end
function Queue:push(item)
  self.last = self.last + 1
  self.items[self.last] = item
end
function Queue:pop()
  local item = self.items[self.first]
  self.items[self.first] = nil
  self.first = self.first + 1
  return item
end

local function where(list, keep)
  local kept = {}
  for _, item in ipairs(list) do
    if keep(item) then table.insert(kept, item) end
  end
  return kept
end

return function(scale)
  local names, sum = {}, 0
  for i = 1, 300 do names[i] = "item" .. i end
  for round = 1, 4 * scale do
    local queue, stack, seen, stock = Queue.new(), {}, {}, {}
    for i = 1, 1000 do
      queue:push(i)
      if i % 3 == 0 then table.insert(stack, queue:pop()) end
      seen[(i * 7919 + round) % 5003] = true
      local name = names[i * 31 % 300 + 1]
      stock[name] = (stock[name] or 0) + 1
    end
    while queue.first <= queue.last do stack[#stack + 1] = queue:pop() end
    local even = where(stack, function(n) return n % 2 == 0 end)
    for i = #even, 1, -1 do
      if i % 10 == 0 then table.remove(even, i) end
    end
    while #stack > 0 do sum = sum + (seen[table.remove(stack)] and 1 or 0) end
    for name, count in pairs(stock) do sum = sum + #name * count end
    sum = sum + #even
  end
  return sum
end
