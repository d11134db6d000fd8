local progress = require("lib.progress")
local ui = require("lib.ui")

Title = {}

function Title:OnStart()
  self.best = progress.best()
  Actor.Find("cauldron"):GetComponent("Cauldron"):Load("thump")
end

function Title:OnUpdate()
  ui.text("Potion Toss", 480, 150 + math.sin(Application.GetFrame() / 30) * 4, 92, ui.GOLD)
  ui.text("The glooms have taken the hill. Brew them off it.", 480, 268, 22, ui.WHITE)
  ui.prompt("Press Enter or tap to play", 330)
  if self.best > 0 then ui.text("Best score " .. self.best, 480, 500, 18, ui.LILAC) end
  if Input.GetActionDown("next") or Input.GetActionDown("toss") then progress.begin() end
end
