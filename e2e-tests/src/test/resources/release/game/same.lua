-- Raises unless two values are alike throughout, down to integer or float.
local function same(expected, actual, path)
  path = path or "data"
  if type(expected) == "table" and type(actual) == "table" then
    for key, value in pairs(expected) do same(value, actual[key], path .. "." .. key) end
    for key in pairs(actual) do assert(expected[key] ~= nil, path .. "." .. key .. " was not saved") end
  elseif expected ~= actual or type(expected) == "number" and math.type(expected) ~= math.type(actual) then
    error(("%s is %s, not %s"):format(path, actual, expected))
  end
end
return same
