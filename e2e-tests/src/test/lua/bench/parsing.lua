-- Parsing: a JSON writer, and a reader that goes byte by byte.
local function write(value, out)
  if type(value) ~= "table" then
    out[#out + 1] = type(value) == "string" and '"' .. value .. '"' or tostring(value)
  elseif value[1] then
    for i, item in ipairs(value) do
      out[#out + 1] = i == 1 and "[" or ","
      write(item, out)
    end
    out[#out + 1] = "]"
  else
    for i, key in ipairs({ "name", "level", "alive", "bag" }) do
      out[#out + 1] = (i == 1 and '{"' or ', "') .. key .. '": '
      write(value[key], out)
    end
    out[#out + 1] = "}"
  end
  return out
end

local function read(text, at)
  while text:byte(at) == 32 do at = at + 1 end
  local c = text:sub(at, at)
  if c == '"' then
    local last = at + 1
    while text:sub(last, last) ~= '"' do last = last + 1 end
    return text:sub(at + 1, last - 1), last + 1
  elseif c == "[" or c == "{" then
    local result, key = {}, nil
    repeat
      if c == "{" then key, at = read(text, at + 1) else key = #result + 1 end
      result[key], at = read(text, at + 1)
    until text:sub(at, at) ~= ","
    return result, at + 1
  elseif c == "t" or c == "f" then
    return c == "t", at + (c == "t" and 4 or 5)
  end
  local first = at
  while text:byte(at) >= 48 and text:byte(at) <= 57 do at = at + 1 end
  return tonumber(text:sub(first, at - 1)), at
end

return function(scale)
  local party, sum = {}, 0
  for i = 1, 100 do party[i] = { name = "adventurer number " .. i, level = i * 37, alive = i % 3 > 0, bag = { i, 2, 30 } } end
  for _ = 1, 3 * scale do
    for _, member in ipairs((read(table.concat(write(party, {})), 1))) do sum = sum + member.level + #member.name end
  end
  return sum
end
