-- What is kept between visits: the level to go on from, the drops that each level gave, and the options.
local saved = Save.Read("progress")
local Progress = { data = saved.ok and saved.data or { drops = {}, music = 0.6, sfx = 0.8, keys = {} } }
local data = Progress.data

function Progress.Apply()
  Audio.SetBusVolume("music", data.music)
  Audio.SetBusVolume("sfx", data.sfx)
  for action, bindings in pairs(data.keys) do Input.Rebind(action, bindings) end
end

function Progress.Store()
  Save.Write("progress", 1, data)
end

function Progress.Drops()
  local sum = 0
  for _, count in pairs(data.drops) do sum = sum + count end
  return sum
end

return Progress
