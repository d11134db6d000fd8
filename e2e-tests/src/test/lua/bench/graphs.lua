-- Graph search: Dijkstra with a binary heap, on nodes that are keys of tables.
local Heap = {}
Heap.__index = Heap

function Heap:push(entry)
  local at = #self + 1
  while at > 1 and self[at // 2].cost > entry.cost do self[at], at = self[at // 2], at // 2 end
  self[at] = entry
end

function Heap:pop()
  local top, last, at = self[1], table.remove(self), 1
  if #self == 0 then return top end
  while 2 * at <= #self do
    local child = 2 * at
    if child < #self and self[child + 1].cost < self[child].cost then child = child + 1 end
    if last.cost <= self[child].cost then break end
    self[at], at = self[child], child
  end
  self[at] = last
  return top
end

local function grid(side)
  local nodes = {}
  for i = 1, side * side do nodes[i] = { links = {} } end
  for i, node in ipairs(nodes) do
    for _, offset in ipairs({ 1, -1, side, -side }) do
      if nodes[i + offset] then node.links[nodes[i + offset]] = (i * 7 + offset) % 9 + 1 end
    end
  end
  return nodes
end

local function shortest(from, to)
  local best, open = { [from] = 0 }, setmetatable({ { node = from, cost = 0 } }, Heap)
  while #open > 0 do
    local entry = open:pop()
    if entry.node == to then return entry.cost end
    for neighbour, weight in pairs(entry.node.links) do
      local cost = entry.cost + weight
      if cost < (best[neighbour] or math.huge) then
        best[neighbour] = cost
        open:push({ node = neighbour, cost = cost })
      end
    end
  end
end

return function(scale)
  local nodes, sum = grid(50), 0
  for round = 1, scale do sum = sum + shortest(nodes[round % 50 + 1], nodes[#nodes]) end
  return sum
end
