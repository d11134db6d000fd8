-- The witch's launcher. The round loads it with a brew; it aims and tosses.
local brews = require("lib.brews")
local effects = require("lib.effects")

Cauldron = { angle = 40.0, power = 50.0, recoil = 0, steered = 0, dragging = false, age = 0 }

local PIVOT = Vector2(-7.5, -1.2)
local SPOUT_LENGTH = 1.3
local FULL_DRAG = 6
local DOUBLE_CLICK_TICKS = 30 -- The second click on the button that began the level is no toss.

local function clamp(value, low, high) return math.max(low, math.min(high, value)) end

function Cauldron:Direction()
  return Vector2(math.cos(math.rad(self.angle)), -math.sin(math.rad(self.angle)))
end

function Cauldron:Velocity()
  return self:Direction() * (7 + self.power * 0.1)
end

function Cauldron:Load(brew)
  self.brew = brew
  effects.tint(self.actor:GetComponent("ParticleSystem"), brews[brew].color)
end

--- Reads the controls for one tick, and returns whether a potion was tossed.
function Cauldron:Steer()
  local turn, push = Input.GetActionValue("angle"), Input.GetActionValue("power")
  -- Slow at first, so that a tap is a fine adjustment.
  self.steered = (turn ~= 0 or push ~= 0) and self.steered + 1 or 0
  local rate = self.steered > 8 and 1 or 0.25
  self.angle, self.power = self.angle - turn * rate, self.power + push * rate

  local potion = Actor.Find("potion")
  if potion and (Input.GetActionDown("toss") or Input.GetMouseButtonDown(1)) then potion:GetComponent("Potion"):Split() end
  self.age = math.min(self.age + 1, DOUBLE_CLICK_TICKS)
  self.dragging = self.dragging or self.brew ~= nil and self.age == DOUBLE_CLICK_TICKS and Input.GetMouseButtonDown(1)
  if self.dragging then
    local mouse = Input.GetMousePosition()
    local pull = Camera.ScreenToWorld(mouse.x, mouse.y) - PIVOT
    self.angle, self.power = math.deg(math.atan(-pull.y, pull.x)), (pull:Length() - SPOUT_LENGTH) / FULL_DRAG * 100
  end
  self.angle, self.power = clamp(self.angle, 0, 85), clamp(self.power, 0, 100)

  if not (self.brew and (Input.GetActionDown("toss") or self.dragging and not Input.GetMouseButton(1))) then return false end
  Potion.Launch(self.brew, PIVOT + self:Direction() * SPOUT_LENGTH, self:Velocity())
  effects.sound("toss")
  self.brew, self.recoil, self.dragging = nil, 1, false
  return true
end

function Cauldron:OnLateUpdate()
  self.recoil = self.recoil * 0.85
  local squash, sway = self.recoil * 0.2, math.sin(Application.GetFrame() / 20) * 0.015
  Image.DrawEx("witch", -8.85, 0, 0, 1, 1 + sway - squash / 2, 0.5, 0.98, 255, 255, 255, 255, 4)
  Image.DrawEx("spout", PIVOT.x, PIVOT.y, -self.angle, 1 - squash * 2, 1 + squash, 0.05, 0.5, 255, 255, 255, 255, 4)
  Image.DrawEx("cauldron", PIVOT.x, 0, 0, 1 + squash, 1 - squash, 0.5, 0.99, 255, 255, 255, 255, 5)
  if self.brew then self:DrawArc() end
end

--- The first part of the flight only: the rest is the player's to judge.
function Cauldron:DrawArc()
  local from, velocity, color = PIVOT + self:Direction() * SPOUT_LENGTH, self:Velocity(), brews[self.brew].color
  for dot = 1, 13 do
    local time = (dot + Application.GetFrame() % 20 / 20) * 0.055
    local at, size = from + velocity * time + Physics.GetGravity() * (time * time / 2), 0.6 - time * 0.4
    Image.DrawEx("dot", at.x, at.y, 0, size, size, 0.5, 0.5, color[1], color[2], color[3], 255 - time * 200, 3)
  end
end
