-- Tells whoever comes near what to do next, and mends their wounds.
local quest = require("lib.quest")

Keeper = {}

local function advice()
  if quest.shards() == quest.SHARDS then return "You have them all! Take them to the lantern." end
  if not quest.has("meadow_shard") then return "Our lantern needs three moon shards. One fell behind the bushes, north-west of here." end
  if not quest.has("key") then return "The others are in the cave. Its key is over the bridge, in the south-east grove." end
  return "The cave is in the north-east. Beware the slime king."
end

function Keeper:OnUpdate()
  local hero, at = Actor.Find("hero"), self.actor:GetComponent("Rigidbody"):GetPosition()
  if hero and Vector2.Distance(at, hero:GetComponent("Hero"):Position()) < 2 then
    quest.hearts = math.max(quest.hearts, quest.hearts > 0 and quest.MAX_HEARTS or 0)
    Event.Publish("say", advice())
  end
end
