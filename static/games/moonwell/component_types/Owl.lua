local Show = require "lib.show"

Owl = { text = "" }

function Owl:OnTriggerEnter(touch)
  local hero, text = touch.other:GetComponent("Hero"), self.text
  if not hero or text == "" then return end
  hero.busy, self.text = true, ""
  self.actor:Run(function()
    Show.Dialogue(text)
    Time.Wait(0.1)
    hero.busy = false
  end)
end
