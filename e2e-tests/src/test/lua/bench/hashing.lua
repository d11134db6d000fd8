-- Arithmetic on all 64 bits: a hash and two random generators.
local function fnv(text)
  local hash = 0xcbf29ce484222325
  for i = 1, #text do hash = (hash ~ text:byte(i)) * 0x100000001b3 end
  return hash
end

local state = 88172645463325252
local function xorshift()
  local x = state
  x = x ~ (x << 13)
  x = x ~ (x >> 7)
  state = x ~ (x << 17)
  return state
end

return function(scale)
  local sum, lcg = 0, 1
  for round = 1, scale do
    sum = sum ~ fnv(("key" .. round):rep(4000))
    for _ = 1, 10000 do sum = sum + xorshift() % 1000 end
    for _ = 1, 20000 do
      lcg = lcg * 6364136223846793005 + 1442695040888963407
      sum = sum + (lcg >> 40)
    end
  end
  return sum % 1000003
end
