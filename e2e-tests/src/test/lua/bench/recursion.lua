-- Recursion: plain, with backtracking, and by tail calls.
local function fibonacci(n)
  if n < 2 then return n end
  return fibonacci(n - 1) + fibonacci(n - 2)
end

local function queens(row, size, columns, rising, falling)
  if row > size then return 1 end
  local found = 0
  for column = 1, size do
    local up, down = row + column, row - column + size
    if not (columns[column] or rising[up] or falling[down]) then
      columns[column], rising[up], falling[down] = true, true, true
      found = found + queens(row + 1, size, columns, rising, falling)
      columns[column], rising[up], falling[down] = false, false, false
    end
  end
  return found
end

local function collatz(n, steps)
  if n == 1 then return steps end
  return collatz(n % 2 == 0 and n // 2 or 3 * n + 1, steps + 1)
end

return function(scale)
  local sum = 0
  for _ = 1, scale do
    sum = sum + fibonacci(22) + queens(1, 8, {}, {}, {})
    for n = 1, 400 do sum = sum + collatz(n, 0) end
  end
  return sum
end
