-- Calls every declared function, method and setter with an odd value in each place that may hold a number.
local api = Json.Decode(io.open("api.json"):read("a"))
local ODD = { 0 / 0, math.huge, -math.huge, math.maxinteger, math.mininteger, -1e300, -1 }
local samples, calls = {}, {}

local function actor() return scene.spawn { hitbox = { { -1, -1, -1 }, { 1, 1, 1 } } }.actor end
local function started(type) return Actor.Find("props"):GetComponent(type) end

--- How to get a value of each class that is no component and that no module of its name makes.
local MAKERS = {
  Actor = actor,
  Entity = function() return actor().entity end,
  Body = function() local e = actor().entity e.body = {} return e.body end,
  Database = function() return db end,
  Task = function() return actor():DoTaskInTime(9, print) end,
  Joint = function() return Physics.ConnectRevolute(started("Rigidbody"), Actor.Find("other"):GetComponent("Rigidbody"), Vector2()) end,
  Rigidbody = function() return started("Rigidbody") end,
  Tilemap = function() return Actor.Find("map"):GetComponent("Tilemap") end,
  vec2 = Input.GetMousePosition,
  Registry = function() return REGISTRY end,
  ImageHandle = function() return image.get("square") end,
  FontHandle = false, SoundHandle = false,
  MeshHandle = function() return mesh.get("quad") end,
}
local STRINGS = { name = "square", texture = "square", layer = "solid", button = "a", axis = "left_x", type = "Transform" }

local function instance(class)
  if MAKERS[class] then return MAKERS[class]() end
  if _G[class] then return _G[class]() end
  return actor():AddComponent(class) or error("OddValues.lua has no way to make a " .. class)
end

--- The plain value for a parameter, or with `odd` each value that carries that one.
local function values(parameter, odd)
  local type = parameter.type:match("^[%w]+")
  if odd then
    if type == "Vector2" then return { Vector2(odd, 1), Vector2(1, odd) } end
    local options = {}
    for word in parameter.doc:gmatch("[a-z_]+") do options[#options + 1] = { [word] = odd } end
    options[#options + 1] = { odd, odd, odd, odd }
    options[#options + 1] = { x = odd, a = odd, position = { odd, odd, odd }, scale = { odd, odd, odd }, rotation = { odd, odd, odd } }
    options[#options + 1] = { { odd, odd, odd }, { odd, odd, odd } }
    if type == "number" or type == "integer" then return { odd } end
    if type == "table" or type == nil or parameter.type:find("table") then return options end
    return (type == "any" or parameter.type:find("|")) and { odd } or {}
  end
  if parameter.optional then return nil end
  if type == "number" or type == "integer" or type == "any" then return 1 end
  if type == "string" then return STRINGS[parameter.name] or "a" end
  if type == "boolean" then return true end
  if type == "function" then return function() end end
  return samples[type] and instance(type) or { x = 0, a = 0 }
end

local function add(title, parameters, invoke)
  if #parameters > 0 then calls[#calls + 1] = { title = title, parameters = parameters, invoke = invoke } end
end

for _, class in ipairs(api.classes) do
  samples[class.name] = MAKERS[class.name] ~= false
  for _, method in ipairs(class.functions) do
    add(class.name .. ":" .. method.name, method.params, function(self, ...) return self[method.name](self, ...) end)
    if #method.params > 0 then calls[#calls].class = class.name end
  end
  for _, field in ipairs(class.fields) do
    if field.writable and field.type ~= "boolean" and field.type ~= "string" then
      add(class.name .. "." .. field.name, { field }, function(self, value) self[field.name] = value end)
      calls[#calls].class = class.name
    end
  end
end
for _, module in ipairs(api.modules) do
  local owner = module.name == "" and _G or _G[module.name]
  for _, f in ipairs(module.functions) do add(module.name .. "." .. f.name, f.params, owner[f.name]) end
  if module.constructor then add(module.name, module.constructor.params, owner) end
end

local function try(call, odd)
  for place, parameter in ipairs(call.parameters) do
    for _, value in ipairs(values(parameter, odd)) do
      local arguments = {}
      for i, other in ipairs(call.parameters) do arguments[i] = i == place and value or values(other) end
      local ok, problem
      if call.class then
        ok, problem = pcall(call.invoke, instance(call.class), table.unpack(arguments, 1, #call.parameters))
      else
        ok, problem = pcall(call.invoke, table.unpack(arguments, 1, #call.parameters))
      end
      if not ok and (tostring(problem):find("nternal error") or tostring(problem):find("JavaScript")) then
        Debug.LogError(("%s, %s = %s: %s"):format(call.title, parameter.name, odd, problem))
      end
    end
  end
end

local chosen, done = nil, 0

--- Each tick tries the chosen call with the next odd value. The HUD's calls are made as it is drawn.
function game.update()
  done = done + 1
  if chosen and ODD[done] and not chosen.title:find("^hud") then try(chosen, ODD[done]) end
end

function game.draw()
  if chosen and chosen.title:find("^hud") then for _, odd in ipairs(ODD) do try(chosen, odd) end end
end

function game.init()
  for _, name in ipairs { "props", "other" } do scene.spawn { name = name }.actor:AddComponent("Rigidbody") end
  Actor.Find("props"):AddComponent("Chooser")
  scene.spawn { name = "map" }.actor:AddComponent("Tilemap", { map_resource = "m.tilemap.json" })
  map.load("m")
end

--- With no index, the titles of all the calls.
function choose(index)
  chosen, done = calls[index], 0
  if not index then for _, call in ipairs(calls) do Debug.Log(call.title) end end
end
