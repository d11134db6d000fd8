-- Runs a level: its music and light, the count of drops, and the pause menu. The map's object sets these fields.
local Options, Progress, Show = require "lib.options", require "lib.progress", require "lib.show"

Level = { title = "", music = "", next = "", ambient = "#ffffff", drops = 0, age = 0 }

function Level:OnStart()
  self.total = #Actor.FindAll("drop")
  Progress.data.level = Scene.GetCurrent()
  Progress.Store()
  Screen.SetAmbient(self.ambient)
  Music.Play(self.music, true, { fade = 1 })
  Event.Subscribe("drop", self, function() self.drops = self.drops + 1 end)
  Event.Subscribe("cleared", self, self.Finish)
end

function Level:Finish()
  Progress.data.drops[Scene.GetCurrent()] = self.drops
  Audio.Play("gate")
  Scene.Load(self.next, { fade = 0.5 })
end

function Level:OnUpdate(dt)
  self.age = math.min(3, self.age + dt)
  if self.age < 3 then Show.Text(self.title, 192, 6, 16) end
  if self.total > 0 then
    Image.DrawUI("drop", 6, 5)
    Show.Text(self.drops .. "/" .. self.total, 21, 8, 8, "left")
  end
  if self.options then
    self.options = Options()
  elseif Application.IsPaused() then
    self:PauseMenu()
  else
    self:Controls()
  end
end

function Level:Controls()
  UI.Panel({ anchor = "top_right", focus = false, padding = 0, color = "#00000000" }, function()
    Application.SetPaused(UI.Button("Pause", { width = 58 }) or Input.GetActionDown("pause"))
  end)
  if Input.GetLastDevice() ~= "touch" then return end
  local pen = { screen = true, color = "#ffffff50" }
  Shape.Polygon({ 14, 188, 34, 174, 34, 202 }, pen)
  Shape.Polygon({ 78, 188, 58, 174, 58, 202 }, pen)
  Shape.Circle(346, 186, 20, pen)
end

function Level:PauseMenu()
  UI.Panel({ width = 140, label = "Paused" }, function()
    UI.Label("Paused", { size = 16, align = "center" })
    if UI.Button("Resume") or Input.GetActionDown("pause") then Application.SetPaused(false) end
    self.options = UI.Button("Options")
    if UI.Button("Quit to title") then
      Application.SetPaused(false)
      Scene.Load("title")
    end
  end)
end
