local quest = require("lib.quest")
local show = require("lib.show")

Title = { choice = 1 }

function Title:OnStart()
  self.choices = { { label = "New quest", state = quest.fresh() } }
  local saved = quest.saved()
  if saved then table.insert(self.choices, 1, { label = "Continue", state = saved }) end
  Camera.SetPosition(13.5, 11.6)
end

function Title:OnUpdate()
  local y = Input.GetActionVector("walk").y
  if math.abs(y) > 0.5 then self.choice = y > 0 and #self.choices or 1 end
  if Input.GetActionDown("act") then quest.play(self.choices[self.choice].state) end

  Image.DrawRect(0, 0, 640, 360, 16, 12, 50, 90)
  show.text("Lantern Quest", 320, 36, 64, show.GOLD)
  for i, choice in ipairs(self.choices) do
    local chosen = i == self.choice
    show.text(chosen and "> " .. choice.label .. " <" or choice.label, 320, 216 + i * 28, 24, chosen and show.GOLD or show.WHITE)
  end
  show.text("Walk: arrows, stick or drag on the left.  Act: Space, A or tap on the right.", 320, 332, 15, show.WHITE)
end
