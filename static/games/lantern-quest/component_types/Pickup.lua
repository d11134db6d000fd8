-- A heart, the key or a shard, taken by walking over it.
local quest = require("lib.quest")
local show = require("lib.show")

Pickup = { item = "heart" }

function Pickup.Drop(item, at)
  local actor = Actor.Instantiate("Pickup")
  actor:GetComponent("Transform"):SetLocalPosition(at.x, at.y)
  actor:GetComponent("Pickup").item = item
  actor:GetComponent("SpriteRenderer").enabled = false
end

function Pickup:OnStart()
  local transform = self.actor:GetComponent("Transform")
  self.at, self.kind = Vector2(transform.x, transform.y), self.item:match("shard") or self.item
  self.sprite = self.actor:GetComponent("SpriteRenderer")
  self.sprite.enabled, self.sprite.sprite_column = true, show.COLUMNS[self.kind]
  if quest.has(self.item) then Actor.Destroy(self.actor) end
end

function Pickup:OnUpdate()
  self.sprite.pivot_y = 0.65 + math.sin(Application.GetFrame() / 12) * 0.07
  if self.kind ~= "heart" then show.glow(self.at.x, self.at.y, 1.2, show.WHITE) end
  if Vector2.Distance(self.at, Actor.Find("hero"):GetComponent("Hero"):Position()) > 0.7 then return end
  Actor.Destroy(self.actor)
  show.puff(self.at, show.GOLD)
  Audio.Play(-1, self.kind == "shard" and "shard" or "pickup", false)
  if self.kind == "heart" then
    quest.hearts = math.min(quest.MAX_HEARTS, quest.hearts + 1)
    return
  end
  quest.gain(self.item)
  local missing = quest.SHARDS - quest.shards()
  Event.Publish("say", self.kind == "key" and "The key to the cave in the north-east!"
    or missing > 0 and "A moon shard! " .. missing .. " to go." or "That is all three. Back to the lantern!")
end
