local brews = require("lib.brews")
local effects = require("lib.effects")
local progress = require("lib.progress")
local ui = require("lib.ui")

Victory = { ticks = 0 }

local FIREWORKS = { "thump", "boom", "split", "float" }

function Victory:OnStart()
  self.score, self.best = progress.score, progress.best()
  Audio.Play(-1, "clear", false)
  Event.Publish("game_won", self.score)
end

function Victory:OnUpdate()
  self.ticks = self.ticks + 1
  if self.ticks % 12 == 0 then
    local side = self.ticks % 24 == 0 and 1 or -1
    effects.burst(Vector2(side * (5 + math.random() * 4), -3 - math.random() * 5), brews[FIREWORKS[math.random(4)]].color, 40, 2)
  end
  ui.panel("The hill is yours!")
  ui.star(425, 222, 0.7, true)
  ui.text(progress.stars .. " / " .. progress.LEVELS * 3, 468, 202, 34, ui.WHITE, "left")
  ui.text(self.score .. (self.score >= self.best and " points, your best" or " points"), 480, 272, 28, ui.GOLD)
  if self.ticks > 28 and ui.button("Play again") then Scene.Load("title") end
end
