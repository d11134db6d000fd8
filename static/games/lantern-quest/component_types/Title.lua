local quest = require("lib.quest")
local show = require("lib.show")

Title = {}

local HINTS = {
  keyboard = "Walk with the arrows. Swing with Space.",
  gamepad = "Walk with the stick. Swing with the A button.",
  touch = "Drag on the left to walk. Tap on the right to swing.",
}

function Title:OnStart()
  self.saved = quest.saved()
  Camera.SetPosition(13.5, 11.6)
end

function Title:OnUpdate()
  show.text("Lantern Quest", 320, 36, 64, show.GOLD)
  UI.Panel({ anchor = "bottom", y = -28, width = 220, label = "Lantern Quest", focus = true }, function()
    if self.saved and UI.Button("Continue") then quest.play(self.saved) end
    if UI.Button("New quest") then quest.play(quest.fresh()) end
  end)
  show.text(HINTS[Input.GetLastDevice()] or HINTS.keyboard, 320, 332, 18, show.WHITE)
end
