kinds.hero = {
  init = function(self)
    local saved = save.read("progress")
    self.state.best = saved and saved.best or 0
    print(saved and ("%d %s %s"):format(saved.best, saved.pace, saved.bag and saved.bag[2]))
  end,
  update = function(self)
    if input.down("right") then
      self.x = self.x + 1
      trace("stepped", {})
    end
    if input.pressed("a") then assert(save.write("progress", { best = 12, pace = 2.0, bag = { "key", "épée" } })) end
  end,
}
