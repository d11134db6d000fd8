-- Integer kernels: a sieve, a checksum by table, and an edit distance.
local function primes(limit)
  local composite, count = {}, 0
  for n = 2, limit do composite[n] = false end
  for n = 2, limit do
    if not composite[n] then
      count = count + 1
      for multiple = n * n, limit, n do composite[multiple] = true end
    end
  end
  return count
end

local steps = {}
for byte = 0, 255 do
  local c = byte
  for _ = 1, 8 do c = c & 1 == 1 and 0xEDB88320 ~ (c >> 1) or c >> 1 end
  steps[byte] = c
end

local function checksum(text)
  local crc = 0xFFFFFFFF
  for i = 1, #text do crc = steps[(crc ~ string.byte(text, i)) & 0xFF] ~ (crc >> 8) end
  return crc ~ 0xFFFFFFFF
end

local function distance(a, b)
  local above = {}
  for j = 0, #b do above[j + 1] = j end
  for i = 1, #a do
    local row = { i }
    for j = 1, #b do
      row[j + 1] = math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a:byte(i) == b:byte(j) and 0 or 1))
    end
    above = row
  end
  return above[#b + 1]
end

return function(scale)
  local sum = 0
  for round = 1, scale do
    sum = sum + primes(20000) + checksum(("moonbrew" .. round):rep(1500)) % 1000 + distance(("kettle"):rep(15), ("little "):rep(14))
  end
  return sum
end
