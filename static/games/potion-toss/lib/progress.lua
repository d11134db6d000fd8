-- The totals of this run, which outlive scenes, and the best score, which outlives the page.
local progress = { LEVELS = 8, score = 0, stars = 0 }

function progress.best()
  local saved = Save.Read("best")
  return saved.ok and saved.data.score or 0
end

function progress.begin()
  progress.score, progress.stars = 0, 0
  Scene.Load("level1")
end

--- Keeps the best score as soon as a level is won.
function progress.record(score)
  if progress.score + score > progress.best() then Save.Write("best", 1, { score = progress.score + score }) end
end

function progress.finish(level, score, stars)
  progress.score, progress.stars = progress.score + score, progress.stars + stars
  Scene.Load(level < progress.LEVELS and "level" .. level + 1 or "victory")
end

return progress
