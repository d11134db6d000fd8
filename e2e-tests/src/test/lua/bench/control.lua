-- Control flow: coroutines, protected calls and variable arguments.
local function walk(tree)
  if not tree then return end
  walk(tree.left)
  coroutine.yield(tree.key)
  walk(tree.right)
end

local function insert(tree, key)
  if not tree then return { key = key } end
  local side = key < tree.key and "left" or "right"
  tree[side] = insert(tree[side], key)
  return tree
end

local function largest(...)
  local best = 0
  for i = 1, select("#", ...) do best = math.max(best, (select(i, ...))) end
  return best, ...
end

local function checked(n)
  if n % 100 == 0 then error({ code = n }) end
  return largest(n % 7, n % 11, table.unpack({ 3, n % 13 }))
end

return function(scale)
  local tree, sum = nil, 0
  for i = 1, 1000 do tree = insert(tree, i * 7919 % 1009) end
  for _ = 1, 2 * scale do
    for key in coroutine.wrap(function() walk(tree) end) do sum = sum + key end
    for n = 1, 1500 do
      local ok, result = pcall(checked, n)
      sum = sum + (ok and result or result.code)
    end
  end
  return sum
end
