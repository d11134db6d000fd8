-- Objects and inheritance: a crowd of actors of five classes, three deep, each with its own overrides.
local function class(parent)
  local new = setmetatable({}, parent)
  new.__index = new
  return new
end

local Thing = class()
function Thing.new(kind, id) return setmetatable({}, kind):init(id) end
function Thing:init(id) self.id, self.x, self.health, self.target = id, id % 97, 100, nil return self end
function Thing:speed() return 1 end
function Thing:alive() return self.health > 0 end
function Thing:hurt(points) self.health = self.health - points end
function Thing:step()
  if not self:alive() then self.health = 100 end
  self.x = (self.x + self:speed()) % 1000
end

local Walker = class(Thing)
function Walker:init(id) Thing.init(self, id).stride = id % 3 + 1 return self end
function Walker:speed() return self.stride end

local Runner = class(Walker)
function Runner:speed() return Walker.speed(self) * 2 end

local Knight = class(Walker)
function Knight:init(id) Walker.init(self, id).armour = 3 return self end
function Knight:hurt(points) Thing.hurt(self, math.max(1, points - self.armour)) end

local Archer = class(Thing)
function Archer:step()
  Thing.step(self)
  if self.target and self.target.x > self.x then self.target:hurt(7) end
end

return function(scale)
  local kinds, crowd, sum = { Thing, Walker, Runner, Knight, Archer }, {}, 0
  for id = 1, 500 do
    crowd[id] = Thing.new(kinds[id % 5 + 1], id)
    crowd[id].target = crowd[id // 2]
  end
  for _ = 1, 60 * scale do
    for _, thing in ipairs(crowd) do thing:step() end
  end
  for _, thing in ipairs(crowd) do sum = sum + thing.x + thing.health end
  return sum
end
