local progress = require("lib.progress")
local ui = require("lib.ui")

Title = {}

function Title:OnStart()
  self.best = progress.best()
  Actor.Find("cauldron"):GetComponent("Cauldron"):Load("thump")
end

function Title:OnUpdate()
  ui.text("Potion Toss", 480, 150 + math.sin(Application.GetFrame() / 30) * 4, 92, ui.GOLD)
  ui.text("The glooms have taken the hill. Brew them off it.", 480, 268, 30, ui.WHITE)
  
  if self.best > 0 then ui.text("Best score " .. self.best, 480, 490, 30, ui.LILAC) end
  if ui.button("Play") then progress.begin() end
end
