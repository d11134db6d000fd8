-- Sorting: the library's sort with a comparator, and a merge sort in Lua.
local function mergeSort(list, spare, low, high)
  if low >= high then return end
  local middle = (low + high) // 2
  mergeSort(list, spare, low, middle)
  mergeSort(list, spare, middle + 1, high)
  local left, right = low, middle + 1
  for i = low, high do
    if right > high or (left <= middle and list[left] <= list[right]) then
      spare[i], left = list[left], left + 1
    else
      spare[i], right = list[right], right + 1
    end
  end
  for i = low, high do list[i] = spare[i] end
end

return function(scale)
  local seed, sum = 42, 0
  for _ = 1, scale do
    local numbers, records = {}, {}
    for i = 1, 2000 do
      seed = (seed * 1103515245 + 12345) % 2147483648
      numbers[i], records[i] = seed % 100000, { depth = seed / 65536, id = i }
    end
    mergeSort(numbers, {}, 1, #numbers)
    table.sort(records, function(a, b) return a.depth < b.depth end)
    sum = sum + numbers[1000] + records[1000].id
  end
  return sum
end
