-- Classes that are called to make objects, and handlers that get variable arguments.
local Object = {}
Object.__index = Object
function Object:extend()
  local class = { super = self }
  for key, value in pairs(self) do
    if key:find("__") == 1 then class[key] = value end
  end
  class.__index = class
  return setmetatable(class, self)
end
function Object:__call(...)
  local object = setmetatable({}, self)
  object:new(...)
  return object
end

local Emitter = Object:extend()
function Emitter:new() self.handlers = {} end
function Emitter:on(name, handler)
  self.handlers[name] = self.handlers[name] or {}
  table.insert(self.handlers[name], handler)
end
function Emitter:emit(name, ...)
  for _, handler in ipairs(self.handlers[name]) do handler(...) end
end

local Shot = Object:extend()
function Shot:new(x, y, power) self.x, self.y, self.power = x, y, power end

local Rocket = Shot:extend()
function Rocket:new(x, y)
  Rocket.super.new(self, x, y, 10)
  self.fuel = 3
end

return function(scale)
  local bus, score, hits = Emitter(), 0, 0
  bus:on("hit", function(shot, times) score = (score + shot.power * times) % 100003 end)
  bus:on("hit", function() hits = hits + 1 end)
  bus:on("miss", function(shot) score = score + assert(shot.x) % 3 end)
  for i = 1, 5000 * scale do
    bus:emit(i % 4 == 0 and "miss" or "hit", i % 3 == 0 and Rocket(i, 2) or Shot(i, 1, i % 5), 2)
  end
  return score + hits
end
