-- Prints what a script can reach from _G, a name and its type a line.
local function list(prefix, values, depth)
  for key, value in pairs(values) do
    if type(key) == "string" then
      print(prefix .. key .. ": " .. type(value))
      if type(value) == "table" and value ~= _G and depth < 3 then list(prefix .. key .. ".", value, depth + 1) end
    end
  end
end
list("", _G, 1)
