local Options, Progress, Show = require "lib.options", require "lib.progress", require "lib.show"

Title = {}

function Title:OnStart()
  Progress.Apply()
  Camera.SetBounds(0, 0, 24, 14)
  Screen.SetAmbient()
  Screen.SetEffects { { name = "vignette", intensity = 0.4 } }
  Music.Play("cave", true, { fade = 1 })
end

function Title:OnUpdate()
  if self.options then
    self.options = Options()
    return
  end
  local data = Progress.data
  Show.Text("MOONWELL", 192, 22, 32)
  Show.Text("Somebody has drunk the moon.", 192, 62)
  UI.Panel({ width = 130, y = 20, label = "Moonwell" }, function()
    if data.level and UI.Button("Continue") then Scene.Load(data.level, { fade = 0.4 }) end
    if UI.Button("New game") then
      data.drops = {}
      Scene.Load("dewfield", { fade = 0.4 })
    end
    self.options = UI.Button("Options")
  end)
end
