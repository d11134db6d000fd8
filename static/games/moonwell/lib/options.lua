local Progress = require "lib.progress"
local data = Progress.data

--- States the options screen. Returns false once the player has left it.
return function()
  local open = not Input.GetActionDown("pause")
  UI.Panel({ width = 240, label = "Options" }, function()
    data.music = UI.Slider("Music", data.music, 0, 1, { step = 0.1 })
    data.sfx = UI.Slider("Sound", data.sfx, 0, 1, { step = 0.1 })
    UI.Binding("Left", "move", { part = "left" })
    UI.Binding("Right", "move", { part = "right" })
    UI.Binding("Drop", "move", { part = "down" })
    UI.Binding("Jump", "jump")
    open = not UI.Button("Back") and open
  end)
  data.keys = { move = Input.GetBindings("move"), jump = Input.GetBindings("jump") }
  Progress.Apply()
  if not open then Progress.Store() end
  return open
end
