-- What lasts from level to level. The mode is "title", "play", "cleared" or "won".
local run = { mode = "title", level = 1, coins = 0, total = 0, falls = 0 }

function run.restart()
  run.coins, run.total, run.falls = 0, 0, 0
end

function run.sound(clip)
  Audio.Play(-1, clip, false)
end

return run
