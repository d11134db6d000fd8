-- Prints what pieces of Lua give, in a form that does not depend on addresses or on the order of hash keys.
local check = {}

local function show(value, depth)
  local kind = type(value)
  if value ~= value then return "nan" end
  if kind == "string" then
    return '"' .. value:gsub("[^ -~]", function(c) return "\\" .. c:byte() end):gsub("%-nan", "nan") .. '"'
  end
  if kind == "number" or kind == "boolean" or kind == "nil" then return tostring(value) end
  if kind ~= "table" or depth > 2 then return kind end
  local parts = {}
  for key, item in next, value do parts[#parts + 1] = show(key, depth + 1) .. "=" .. show(item, depth + 1) end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

local function outcome(ok, ...)
  local parts = {}
  for i = 1, select("#", ...) do parts[i] = show((select(i, ...)), 0) end
  return (ok and "" or "error ") .. table.concat(parts, ", ")
end

-- Runs a function several times, so that compiled code takes over, and reports any run that differs from the first.
local function steady(f, ...)
  local first = outcome(pcall(f, ...))
  for run = 2, 4 do
    local again = outcome(pcall(f, ...))
    if again ~= first then return first .. " BUT IN RUN " .. run .. " " .. again end
  end
  return first
end

local function compile(source, header)
  local chunk, problem = load((header or "") .. "return " .. source, "=case")
  if not chunk then chunk, problem = load((header or "") .. source, "=case") end
  return chunk, problem
end

-- Each line is an expression or a chunk. One that is indented continues the line before it.
function check.cases(text)
  for source in text:gsub("\n +", "\r"):gmatch("[^\n]+") do
    local chunk, problem = compile(source:gsub("\r", "\n") .. "")
    print(source:gsub("\r", " "):sub(1, 70) .. "  -->  " .. (chunk and steady(chunk) or "refused " .. show(problem)))
  end
end

-- Evaluates an expression of `a` and `b` for every pair, and prints a row for each `a`: its cells, or else their digest.
function check.grid(expression, left, right, spelled)
  local shared = assert(compile(expression, "local a, b = ... "))
  for i = 1, #left do
    local cells, hash = {}, 0
    for j = 1, #right do
      -- A fresh function is compiled for just these types; the shared one has seen them all.
      cells[j] = steady(compile(expression, "local a, b = ... "), left[i], right[j])
      if outcome(pcall(shared, left[i], right[j])) ~= cells[j] then cells[j] = cells[j] .. " BUT NOT WHEN SHARED" end
    end
    local row = table.concat(cells, " | ")
    for at = 1, #row do hash = (hash * 31 + row:byte(at)) % 1000000007 end
    print(expression, show(left[i], 0), (spelled or arg[1] == "spell") and row or hash)
  end
end

return check
