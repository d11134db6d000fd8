-- Text, dialogue and puffs, in the game's own look.
local Show = {}

UI.SetTheme { font = "pixel", size = 8, row_height = 24, gap = 3, padding = 6, panel = "#171225e0", widget = "#453573", hover = "#6c4bb8", accent = "#7fe3e0" }

function Show.Text(text, x, y, size, align)
  Text.Draw(text, x, y, { font = "pixel", size = size or 8, align = align or "center", outline = 1, outline_color = "#171225", color = "#fff3c4" })
end

local STYLE = { font = "pixel", size = 8, width = 264, markup = true }

--- A box with the first `visible` characters of a text. Returns how many there are in all, and its lower edge.
function Show.Box(text, visible)
  local size, count = Text.Measure(text, STYLE)
  Shape.Rect(52, 30, 280, size.y + 16, { screen = true, radius = 5, color = "#171225e0" })
  Shape.Rect(52, 30, 280, size.y + 16, { screen = true, radius = 5, color = "#9b78ee", thickness = 1 })
  STYLE.visible = visible
  Text.Draw(text, 60, 38, STYLE)
  return count, size.y + 46
end

--- The name of the jump control on the device in hand.
function Show.JumpName()
  local device, bindings = Input.GetLastDevice(), Input.GetBindings("jump")
  if device == "touch" then return "the right thumb" end
  return (device == "gamepad" and bindings.gamepad or bindings.keys)[1]:upper()
end

--- In a sequence: types each page of the text, which bars divide, and waits for a press.
function Show.Dialogue(text)
  for page in text:gmatch("[^|]+") do
    local typed = 0
    Time.WaitUntil(function()
      local count, bottom = Show.Box(page, typed)
      local pressed = typed > 0 and (Input.GetActionDown("jump") or Input.GetMouseButtonDown(1))
      if typed >= count then
        Show.Text("Press " .. Show.JumpName(), 332, bottom + 3, 8, "right")
        return pressed
      end
      typed = pressed and count or typed + 1
      if typed % 5 == 0 then Audio.Play("talk") end
    end)
  end
end

function Show.Puff(at, r, g, b)
  Actor.Instantiate("Puff", { x = at.x, y = at.y, start_color_r = r, start_color_g = g, start_color_b = b }):DoTaskInTime(0.5, Actor.Destroy)
end

return Show
