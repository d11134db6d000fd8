-- A map's music, camera bounds and the tiles that can change: bushes and the cave's door.
local quest = require("lib.quest")
local show = require("lib.show")

Area = { Properties = { music = { type = "sound", required = true }, dark = { type = "bool" } } }

local BUSH, DOOR = 56, 57
local DOOR_X, DOOR_Y = 31, 3

function Area:OnAwake()
  self.map = self.actor:GetComponent("Tilemap")
  if quest.has("door") and self.map:GetCell("solid", DOOR_X, DOOR_Y) == DOOR then self.map:SetCell("solid", DOOR_X, DOOR_Y, 0) end
end

function Area:OnStart()
  Camera.SetBounds(0, 0, self.map.width, self.map.height)
  Screen.SetAmbient(self.dark and "#302c50" or "#8c88c0")
  Music.SetVolume(55)
  Music.Play(self.music, true)
end

function Area:Cut(at)
  local cell = self.map:WorldToCell(at.x, at.y)
  if self.map:GetCell("solid", cell.x, cell.y) == BUSH and self.map:SetCell("solid", cell.x, cell.y, 0) then
    show.puff(self.map:GetCellCenter(cell.x, cell.y), { 122, 216, 106 })
    Audio.Play(-1, "cut", false)
  end
end

function Area:Push(at)
  local cell = self.map:WorldToCell(at.x, at.y)
  if self.map:GetCell("solid", cell.x, cell.y) ~= DOOR then return end
  if not quest.has("key") then
    Event.Publish("say", "Locked. The slimes in the south-east grove have the key.")
  elseif self.map:SetCell("solid", cell.x, cell.y, 0) then
    show.puff(at, { 176, 122, 72 })
    Audio.Play(-1, "door", false)
    quest.gain("door")
  end
end
