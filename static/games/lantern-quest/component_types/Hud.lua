-- Hearts, finds, speech, the touch stick, and the two endings.
local quest = require("lib.quest")
local show = require("lib.show")

Hud = { speech = "", speech_ticks = 0, ticks = 0, ending = "" }

local ENDINGS = {
  game_won = { "The lantern is lit!", "The village sleeps safe again. Thank you for playing." },
  fell = { "You fell...", "What you found is still yours." },
}
local FADE_TICKS = 20

function Hud:OnStart()
  Event.Subscribe("say", self, self.Say)
  for name in pairs(ENDINGS) do
    Event.Subscribe(name, self, function()
      self.ending, self.ticks, self.speech_ticks = name, FADE_TICKS, 0
      self.actor:GetComponent("Hero").enabled = false
    end)
  end
  if not next(quest.state.found) then self:Say("The lantern has gone out. Ask the old keeper.") end
end

function Hud:Say(speech)
  if self.ending == "" then self.speech, self.speech_ticks = speech, 150 end
end

function Hud:OnLateUpdate()
  self.ticks, self.speech_ticks = self.ticks + 1, self.speech_ticks - 1
  self:DrawStatus()
  if self.speech_ticks > 0 then
    Image.DrawRect(58, 294, 524, 58, 246, 242, 228, 255)
    Image.DrawRect(60, 296, 520, 54, 30, 26, 46, 255)
    local height = Text.Measure(self.speech, "pixelify", 18, { width = 500 }).y
    show.text(self.speech, 320, 322 - height / 2, 18, show.WHITE, 500)
  end
  if self.ticks < FADE_TICKS then Image.DrawRect(0, 0, 640, 360, 16, 12, 30, 255 * (1 - self.ticks / FADE_TICKS), 9) end
  if self.ending ~= "" then self:DrawEnding(ENDINGS[self.ending]) end
end

function Hud:DrawStatus()
  for heart = 1, quest.MAX_HEARTS do
    Image.DrawUICell("things", 1, heart <= quest.hearts and show.COLUMNS.heart or show.COLUMNS.lost_heart, heart * 24 - 18, 0, 2)
  end
  if quest.has("key") and not quest.has("door") then Image.DrawUICell("things", 1, show.COLUMNS.key, 520, 0, 2) end
  Image.DrawUICell("things", 1, show.COLUMNS.shard, 560, 0, 2)
  show.text(quest.shards() .. "/" .. quest.SHARDS, 610, 7, 20, show.WHITE)
  for _, touch in ipairs(Input.GetTouches()) do
    Image.DrawUIScaled("glow", touch.start_x - 48, touch.start_y - 48, 3, 3, 255, 255, 255, 110, 1)
    Image.DrawUIScaled("glow", touch.x - 24, touch.y - 24, 1.5, 1.5, 255, 255, 255, 255, 1)
  end
end

function Hud:DrawEnding(lines)
  Image.DrawRect(0, 236, 640, 124, 16, 12, 30, 210)
  show.text(lines[1], 320, 242, 40, show.GOLD)
  show.text(lines[2], 320, 294, 18, show.WHITE)
  if self.ticks < 80 then return end
  UI.Panel({ y = -40, width = 220 }, function()
    if self.ending == "fell" and UI.Button("Get up") then quest.play(quest.state) end
    if UI.Button("Back to the title") then Scene.Load("title") end
  end)
end
