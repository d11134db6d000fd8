-- Closures: lazy sequences built from small functions, and counters that share upvalues.
local function range(last)
  local n = 0
  return function()
    n = n + 1
    if n <= last then return n end
  end
end

local function map(source, f)
  return function()
    local value = source()
    return value and f(value)
  end
end

local function filter(source, keep)
  return function()
    for value in source do
      if keep(value) then return value end
    end
  end
end

local function fold(source, total, f)
  for value in source do total = f(total, value) end
  return total
end

local function account(balance)
  return function(amount) balance = balance + amount end, function() return balance end
end

return function(scale)
  local deposit, balance = account(0)
  for round = 1, 400 * scale do
    local odd = filter(range(60), function(n) return (n + round) % 2 == 1 end)
    deposit(fold(map(odd, function(n) return n * n end), 0, function(a, b) return a + b end) % 1009)
  end
  return balance()
end
