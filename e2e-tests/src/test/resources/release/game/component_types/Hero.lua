Hero = { ticks = 0, roll = 0, input = "", shown = "" }

function Hero:OnUpdate()
  local walk, pose = Input.GetActionVector("walk"), self.actor:GetComponent("Transform")
  self.ticks = self.ticks + 1
  self.input = ("%s %g %g %g"):format(Input.GetAction("jump"), Input.GetActionValue("turn"), walk.x + 0.0, walk.y + 0.0)
  pose.x = pose.x + walk.x / 4
  if Input.GetActionDown("jump") then
    self.roll = math.random(1000000)
    Event.Publish("jumped", { x = pose.x })
  end
end

function Hero:OnAnimationEvent(event)
  self.shown = self.shown .. ("%d %s %s %d %s;"):format(self.ticks, event.type, event.clip, event.frame, event.marker)
end

local commands = {}

function commands.write()
  local data = require("data")
  assert(Save.Write("slot", 3, data).ok)
  assert(save.write("progress", data))
  assert(io.open("notes/bytes.bin", "wb")):write("\0\r\n\127\128\255"):close()
end

function commands.read()
  local data, slot = require("data"), Save.Read("slot")
  assert(slot.schema_version == 3, slot.error)
  require("same")(data, slot.data)
  require("same")(data, save.read("progress"))
  require("same")({ "progress" }, save.list())
  require("same")("\0\r\n\127\128\255", assert(io.open("notes/bytes.bin", "rb")):read("a"))
  return "whole"
end

function commands.map()
  local map, lines = Actor.Find("room"):GetComponent("Tilemap"), {}
  for _, layer in ipairs(map:GetLayerNames()) do
    lines[#lines + 1] = layer .. " " .. table.concat(map:GetCells(layer, 0, 0, 3, 2), " ")
  end
  local centre = map:GetCellCenter(2, 1)
  local hit = Physics.Raycast(Vector2(0.75, -1), Vector2(0, 1), 5)
  return ("%s; %s; centre %g %g; floor %g"):format(table.concat(lines, "; "), map:GetTerrain("moss", 0, 0), centre.x, centre.y, hit.point.y)
end

function commands.fall(self) self.actor:GetComponent("SpriteAnimation"):Play("fall") end
function commands.beep() Audio.Play(0, "beep", false) end
function commands.beeping() return Audio.IsPlaying(0) end

function Hero:OnAgentCommand(name) return commands[name](self) end
