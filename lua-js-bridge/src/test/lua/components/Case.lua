-- Runs case.lua as a coroutine, a step in each tick, from an actor that is made before any scene and outlives them all.
Case = {}

function Case.OnRegister(registry)
  --- Registers a component type from within a case.
  function define(name, type)
    registry:Register(name, type)
    return type
  end
  Scene.DontDestroy(Actor.Instantiate("Case"))
end

function Case:OnStart()
  CASE = self
  self.script = coroutine.create(assert(loadfile("case.lua")))
end

function Case:OnUpdate()
  local ok, problem = coroutine.resume(self.script)
  if coroutine.status(self.script) == "dead" then
    Debug.Log(ok and "case passed" or "case failed: " .. tostring(problem))
    Event.Publish("case ended")
    self.enabled = false
  end
end

--- Goes on that many ticks later, before any other component's update.
function wait(ticks)
  for _ = 1, ticks or 1 do coroutine.yield() end
end

function eq(actual, expected)
  if actual ~= expected or math.type(actual) ~= math.type(expected) and math.type(expected) then
    error(("expected %s, got %s"):format(expected, actual), 2)
  end
end

function near(vector, x, y)
  if not (math.abs(vector.x - x) < 0.02 and math.abs(vector.y - y) < 0.02) then
    error(("expected (%s, %s), got (%s, %s)"):format(x, y, vector.x, vector.y), 2)
  end
end

function raises(text, action, ...)
  local ok, problem = pcall(action, ...)
  if ok or not tostring(problem):find(text, 1, true) then
    error(("expected an error with '%s', got %s"):format(text, ok and "none" or problem), 2)
  end
end

--- A new actor with a component of that type: gives the component.
function spawn(type, overrides)
  return Actor.Instantiate("Bare"):AddComponent(type, overrides)
end

NOTES = NOTES or {}

function note(text)
  NOTES[#NOTES + 1] = tostring(text)
end

--- Takes what has been noted, joined by spaces.
function notes()
  local joined = table.concat(NOTES, " ")
  NOTES = {}
  return joined
end

--- A type whose listed methods note their names, after the instance's tag.
function noting(...)
  local type = { tag = "" }
  for _, method in ipairs({ ... }) do
    type[method] = function(self) note(self.tag .. method) end
  end
  return type
end
