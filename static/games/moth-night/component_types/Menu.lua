-- The title, the pause menu and the two endings. The game is paused whenever one of them shows.
Menu = { screen = "title",  heading = "", detail = "" }

local function say(text, y, size, r, g, b)
  Text.Draw(text, 480, y, "fredoka", size, r, g, b, 255, { align = "center", outline = size // 12 })
end

function Menu:OnStart()
  UI.SetTheme { font = "fredoka", size = 30, row_height = 60 }
  self.nothing = db:dump()
  Event.Subscribe("dawn", self, function(_, result) self:finish("Dawn!", "dawn", result) end)
  Event.Subscribe("darkness", self, function(_, result) self:finish("The light went out", "darkness", result) end)
  self:title()
end

function Menu:show(screen, heading, detail, items)
  self.screen, self.heading, self.detail, self.items = screen, heading, detail, items
  Application.SetPaused(true)
end

function Menu:title()
  local items = { { "New night", self.begin } }
  if Save.Read("night").ok then table.insert(items, 1, { "Continue", self.continue }) end
  db:restore(self.nothing)
  self:show("title", "Moth Night", "Fly with the arrows or a drag on the left. Flare with Space or a tap on the right.", items)
end

function Menu:begin()
  self.continued = false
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
  self.continued = true
  Event.Publish("continued")
  self:resume()
end

function Menu:save()
  local saved = Save.Write("night", 1, db:dump())
  if saved.ok then self:title() else self.detail = "The night could not be saved: " .. saved.error end
end

function Menu:finish(heading, sound, result)
  Audio.Play(-1, sound, false)
  if self.continued then Save.Delete("night") end
  self:show("over", heading, result.burnt .. " moths burnt", { { "Again", self.begin }, { "Title", self.title } })
end

function Menu:OnUpdate()
  if self.screen == "resuming" then
    self.screen = "playing"
    Application.SetPaused(false)
  elseif self.screen == "playing" then
    UI.Panel({ anchor = "bottom_right", focus = false, padding = 0 }, function()
      if UI.Button("Pause") or Input.GetActionDown("pause") then
        self:show("paused", "Paused", "", { { "Resume", self.resume }, { "Save and leave", self.save } })
      end
    end)
  elseif self.screen == "paused" and Input.GetActionDown("pause") then
    self:resume()
  else
    UI.Panel({ y = 160, width = 340, label = self.heading }, function()
      for _, item in ipairs(self.items) do
        if UI.Button(item[1]) then item[2](self) end
      end
    end)
  end
end

function Menu:OnLateUpdate()
  if self.screen == "playing" or self.screen == "resuming" then return end
  if self.screen ~= "title" then Image.DrawRect(0, 0, 960, 540, 8, 6, 26, 170, 10) end
  say(self.heading, 70, 76, 255, 214, 102)
  say(self.detail, 172, 24, 226, 222, 255)
end
