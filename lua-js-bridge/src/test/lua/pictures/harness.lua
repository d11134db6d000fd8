-- Runs the global test() across ticks: from game.update in a game with kinds, else from a component that calls resume().
local thread

function resume()
  thread = thread or coroutine.create(test)
  if coroutine.status(thread) == "dead" then return end
  local ok, problem = coroutine.resume(thread)
  if coroutine.status(thread) == "dead" then
    Debug.Log(ok and "case passed" or "case failed: " .. debug.traceback(thread, tostring(problem)))
    Event.Publish("case waits")
  end
end

if game then game.update = resume end

function ticks(count)
  for _ = 1, count or 1 do coroutine.yield() end
end

local function ask(request)
  Debug.Log("case " .. request)
  Event.Publish("case waits")
  ticks()
end

local COLORS = { red = "ff0000", green = "00ff00", blue = "0000ff", yellow = "ffff00", white = "ffffff", black = "000000" }

-- Ends the tick and checks its picture, as in pixels "10,20=red 11,20=800000".
function pixels(checks)
  ask("pixels " .. debug.getinfo(2, "l").currentline .. " " .. checks:gsub("%a+", COLORS):gsub("%s+", " "))
end

-- Ends the tick, and gives the next ones these members of a protocol request.
function send(members)
  ask("input " .. members)
end

local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for index, item in ipairs(value) do parts[index] = show(item) end
  return "{" .. table.concat(parts, " ") .. "}"
end

-- Compares by text, so that 1 differs from 1.0 and lists can be written out.
function same(expected, ...)
  local parts = table.pack(...)
  for index = 1, parts.n do parts[index] = show(parts[index]) end
  local actual = table.concat(parts, " ")
  if actual ~= show(expected) then error("expected " .. show(expected) .. " but got " .. actual, 2) end
end

function near(expected, ...)
  for index, value in ipairs(expected) do
    local actual = select(index, ...)
    if not (actual and math.abs(actual - value) < 1e-4) then error("expected " .. show(expected) .. " but got " .. show({ ... }), 2) end
  end
end

function raises(text, action, ...)
  local ok, problem = pcall(action, ...)
  if ok or not tostring(problem):find(text, 1, true) then error("expected an error with '" .. text .. "' but got " .. tostring(problem), 2) end
end

function names(entities)
  local list = {}
  for index, entity in ipairs(entities) do list[index] = entity.name end
  return table.concat(list, " ")
end

local notes = {}

function note(text)
  notes[#notes + 1] = tostring(text)
end

-- What was noted since the last call.
function noted()
  local all = table.concat(notes, ", ")
  notes = {}
  return all
end

UNIT = { { -0.5, -0.5, -0.5 }, { 0.5, 0.5, 0.5 } }
