local Progress, Show = require "lib.progress", require "lib.show"

Ending = { moon = 11 }

function Ending:OnStart()
  Progress.data.level = nil
  Progress.Store()
  Music.Play("meadow", true, { fade = 2 })
  Screen.SetAmbient("#7870a8")
  Actor.Find("hero"):GetComponent("Hero").busy = true
  self.actor:Run(function(actor)
    Time.Wait(1)
    Show.Dialogue("You have it! Now pour it back in the well. Gently.")
    self.light = actor:AddComponent("Light", { radius = 1, intensity = 2 })
    actor:DoTween(self.light, { radius = 60 }, 3)
    actor:DoTween(self, { moon = 3.5 }, 3, { ease = "out_sine" }):Wait()
    Show.Dialogue("There. A little chewed, but ours.|Thank you, Pip. Now, off to bed.")
    self.over = true
    Event.Publish("the_end")
  end)
end

function Ending:OnUpdate()
  if self.light then Image.Draw("moon", 19, self.moon, { order = -5 }) end
  if not self.over then return end
  Show.Text("THE END", 192, 22, 32)
  UI.Panel({ width = 180, label = "The end" }, function()
    UI.Label("You brought home " .. Progress.Drops() .. " drops.", { align = "center" })
    if UI.Button("Back to the title") then Scene.Load("title", { fade = 0.5 }) end
  end)
end
