-- The state of the quest. It outlives scenes, and is saved at each find and each doorway.
local quest = { MAX_HEARTS = 5, SHARDS = 3 }

local SLOT, VERSION = "quest", 1

function quest.fresh()
  return { scene = "meadow", found = {} }
end

--- The saved state, or nil.
function quest.saved()
  local result = Save.Read(SLOT)
  return result.ok and result.schema_version == VERSION and result.data or nil
end

--- Enters a state's scene with full health.
function quest.play(state)
  quest.state, quest.hearts = state, quest.MAX_HEARTS
  Scene.Load(state.scene)
end

function quest.save()
  Save.Write(SLOT, VERSION, quest.state)
end

--- A quest that is over cannot be continued.
function quest.forget()
  Save.Delete(SLOT)
end

function quest.has(item)
  return quest.state.found[item] == true
end

function quest.gain(item)
  quest.state.found[item] = true
  quest.save()
  Event.Publish("found", item)
end

function quest.shards()
  local count = 0
  for item in pairs(quest.state.found) do
    if item:find("shard") then count = count + 1 end
  end
  return count
end

quest.state, quest.hearts = quest.fresh(), quest.MAX_HEARTS
return quest
