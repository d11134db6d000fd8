-- The title, the pause menu and the two endings. The game is paused whenever one of them shows.
Menu = { screen = "title", choice = 1, heading = "", detail = "" }

local function say(text, y, size, r, g, b)
  Text.Draw(text, 480, y, "fredoka", size, r, g, b, 255, { align = "center", outline = size // 12 })
end

function Menu:OnStart()
  self.nothing = db:dump()
  Event.Subscribe("dawn", self, function(_, result) self:finish("Dawn!", "dawn", result) end)
  Event.Subscribe("darkness", self, function(_, result) self:finish("The light went out", "darkness", result) end)
  self:title()
end

function Menu:show(screen, heading, detail, items)
  self.screen, self.heading, self.detail, self.items, self.choice = screen, heading, detail, items, 1
  Application.SetPaused(true)
end

function Menu:title()
  local items = { { "New night", self.begin } }
  if Save.Read("night").ok then table.insert(items, 1, { "Continue", self.continue }) end
  db:restore(self.nothing)
  self:show("title", "Moth Night", "Arrows to fly, Space to flare, Escape to pause. Last until dawn.", items)
end

function Menu:begin()
  db:restore(self.nothing)
  local id = db:create()
  db:set(id, "Night", { time = 0, length = 45, owed = 150 })
  db:set(id, "Lantern", { x = 0, y = 0, vx = 0, vy = 0, light = 100, oil = 1, spin = 0, burnt = 0 })
  self:resume()
end

-- Play goes on a tick later, so that the press that closed the menu is no flare.
function Menu:resume()
  self.screen = "resuming"
end

function Menu:continue()
  db:restore(Save.Read("night").data)
  Event.Publish("continued")
  self:resume()
end

function Menu:save()
  local saved = Save.Write("night", 1, db:dump())
  if saved.ok then self:title() else self.detail = "The night could not be saved: " .. saved.error end
end

function Menu:finish(heading, sound, result)
  Audio.Play(-1, sound, false)
  self:show("over", heading, result.burnt .. " moths burnt", { { "Again", self.begin }, { "Title", self.title } })
end

function Menu:OnUpdate()
  if self.screen == "resuming" then
    self.screen = "playing"
    Application.SetPaused(false)
  elseif self.screen == "playing" then
    if Input.GetActionDown("pause") then
      self:show("paused", "Paused", "", { { "Resume", self.resume }, { "Save and leave", self.save } })
    end
  elseif Input.GetActionDown("y") then
    self.choice = (self.choice - 1 + (Input.GetActionValue("y") > 0 and 1 or -1)) % #self.items + 1
  elseif Input.GetActionDown("act") then
    self.items[self.choice][2](self)
  elseif self.screen == "paused" and Input.GetActionDown("pause") then
    self:resume()
  end
end

function Menu:OnLateUpdate()
  if self.screen == "playing" or self.screen == "resuming" then return end
  if self.screen ~= "title" then Image.DrawRect(0, 0, 960, 540, 8, 6, 26, 170, 10) end
  say(self.heading, 70, 76, 255, 214, 102)
  say(self.detail, 172, 22, 226, 222, 255)
  for index, item in ipairs(self.items) do
    local chosen = index == self.choice
    say(chosen and "› " .. item[1] .. " ‹" or item[1], 340 + index * 44, 30, 255, chosen and 214 or 250, chosen and 102 or 255)
  end
end
