-- Text made and taken apart: joining, splitting, keys of coordinates, and sorted names.
local function split(line, separator)
  local parts = {}
  for part in line:gmatch("[^" .. separator .. "]+") do parts[#parts + 1] = part end
  return parts
end

local function shifted(word)
  local letters = {}
  for i = 1, #word do letters[i] = string.char((word:byte(i) + 3) % 26 + 97) end
  return table.concat(letters)
end

return function(scale)
  local sum = 0
  for round = 1, scale do
    local cells, names = {}, {}
    for i = 1, 500 do
      local line = "unit" .. i .. "," .. (i * round) % 97 .. ", " .. tostring(i % 13) .. " ," .. string.format("%03d", i)
      local parts = split(line, ",")
      local key = parts[2] .. ":" .. parts[3]:match("^%s*(.-)%s*$")
      cells[key] = (cells[key] or 0) + tonumber(parts[4])
      names[i] = shifted(parts[1]):upper() .. key:sub(-2)
    end
    table.sort(names)
    for key, value in pairs(cells) do sum = sum + #key + value end
    sum = sum + names[250]:byte(5)
  end
  return sum
end
