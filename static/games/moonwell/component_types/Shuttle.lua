-- Goes to and fro between where it is placed and `dx`, `dy` from there. A lift carries whoever stands on it.
Shuttle = { dx = 0, dy = 0, seconds = 0, rest = 0.7 }

function Shuttle:OnStart()
  local at = self.actor:GetComponent("Transform")
  local ends = { { x = at.x + self.dx, y = at.y + self.dy }, { x = at.x, y = at.y } }
  local seconds = self.seconds > 0 and self.seconds or 0.6 + math.abs(self.dx + self.dy) / 5
  self.actor:Run(function(actor)
    while true do
      for _, goal in ipairs(ends) do actor:DoTween(at, goal, seconds, { ease = "in_out_sine", delay = self.rest }):Wait() end
    end
  end)
end
