-- Counts the stars, and keeps the best count in the browser's storage.
Score = { stars = 0, best = 0 }

function Score:OnStart()
  local saved = Save.Read("progress")
  if saved.ok then self.best = saved.data.best end
  Event.Subscribe("star_caught", self, self.OnStarCaught)
end

function Score:OnStarCaught()
  self.stars = self.stars + 1
  if self.stars > self.best then
    self.best = self.stars
    Save.Write("progress", 1, { best = self.best })
  end
end

function Score:OnUpdate()
  Text.Draw("Stars " .. self.stars .. "   Best " .. self.best, 16, 12, "pixel", 16, 245, 201, 107, 255)
  if self.stars == 0 then Text.Draw("Arrow keys fly", 16, 332, "pixel", 16, 170, 166, 195, 255) end
end
