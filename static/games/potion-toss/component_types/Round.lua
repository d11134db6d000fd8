-- One level: hands out the potions, keeps the score, and decides when it is won or lost.
local brews = require("lib.brews")
local progress = require("lib.progress")
local ui = require("lib.ui")

Round = {
  state = "playing", ticks = 0, quiet = 0, score = 0, stars = 0, popups = {},
  Properties = {
    number = { type = "int", required = true },
    title = { type = "string" },
    hint = { type = "string" },
    potions = { type = "string[]", required = true },
  },
}

local SPARE_POTION_POINTS = 1500
local QUIET_TICKS, LONGEST_WAIT = 50, 480

function Round:OnStart()
  self.cauldron = Actor.Find("cauldron"):GetComponent("Cauldron")
  Event.Subscribe("scored", self, self.OnScored)
end

function Round:OnScored(scored)
  if self.state ~= "playing" then return end
  self.score = self.score + scored.points
  table.insert(self.popups, { points = scored.points, at = Camera.WorldToScreen(scored.at.x, scored.at.y), age = 0 })
end

function Round:OnUpdate()
  self.ticks = self.ticks + 1
  local again = Input.GetActionDown("retry")
  if self.state == "playing" then
    UI.Panel({ anchor = "top_right", y = 50, focus = false, padding = 0 }, function() again = UI.Button("Retry") or again end)
    self:Play()
  elseif self.ticks > 18 and self.state == "lost" then
    again = ui.button("Try again") or again
  elseif self.ticks > 18 and ui.button("Go on") then
    progress.finish(self.number, self.score, self.stars)
  end
  if again then Scene.Load(Scene.GetCurrent()) end
end

function Round:Play()
  local glooms, flying = Actor.Find("gloom"), Actor.Find("potion")
  if not glooms then
    self.cauldron.brew = nil
  elseif self.potions[1] and not flying and not self.cauldron.brew then
    self.cauldron:Load(self.potions[1])
  end
  if self.cauldron:Steer() then
    table.remove(self.potions, 1)
    self.ticks, self.hint, flying = 0, "", true
  end
  local waiting = glooms and (flying or self.potions[1] or self:Stirring() and self.ticks < LONGEST_WAIT)
  self.quiet = waiting and 0 or self.quiet + 1
  if self.quiet > QUIET_TICKS then self:Finish(not glooms) end
end

function Round:Stirring()
  for _, actor in ipairs(Physics.OverlapBox(Vector2(0, -10), 30, 30, false)) do
    local piece = actor:GetComponent("Piece")
    if piece and (piece.floating > 0 or piece.velocity:Length() > 0.3) then return true end
  end
  return false
end

function Round:Finish(won)
  self.state, self.ticks = won and "won" or "lost", 0
  if won then
    self.stars, self.score = math.min(3, #self.potions + 1), self.score + #self.potions * SPARE_POTION_POINTS
    progress.record(self.score)
  end
  Audio.Play(-1, won and "clear" or "lose", false)
  Event.Publish(won and "level_won" or "level_lost", self.number)
end

function Round:OnLateUpdate()
  ui.text(self.number .. ". " .. self.title, 20, 12, 28, ui.WHITE, "left")
  ui.text(progress.score + self.score, 940, 12, 28, ui.GOLD, "right")
  for i, brew in ipairs(self.potions) do Image.DrawUICell("potion", 1, brews[brew].column, i * 38 - 20, 52, 0.5) end
  if self.state == "playing" then self:DrawPlay() else self:DrawResult() end
end

function Round:DrawPlay()
  local aim = ("Angle %.0f   Power %.0f"):format(self.cauldron.angle, self.cauldron.power)
  ui.text(self.hint ~= "" and self.hint or aim, 20, 466, 30, ui.WHITE, "center", 920)
  for i = #self.popups, 1, -1 do
    local popup = self.popups[i]
    popup.age = popup.age + 1
    ui.text(popup.points, popup.at.x, popup.at.y - 20 - popup.age, popup.points > 100 and 28 or 16, ui.GOLD)
    if popup.age > 45 then table.remove(self.popups, i) end
  end
end

function Round:DrawResult()
  if self.state == "lost" then
    ui.panel("Out of potions")
    ui.text("The glooms are still grinning.", 480, 225, 24, ui.LILAC)
    return
  end
  ui.panel("Level clear!")
  for star = 1, 3 do
    local age = self.ticks - star * 12
    local lit = star <= self.stars and age > 0
    ui.star(300 + star * 90, star == 2 and 222 or 232, lit and 0.85 + 0.5 * 0.8 ^ age or 0.7, lit)
  end
  ui.text(self.score .. " points", 480, 285, 28, ui.WHITE)
end
