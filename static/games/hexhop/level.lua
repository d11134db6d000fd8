local run = require("run")

local level = { NAMES = { "meadow", "thicket", "summit" } }

local WIDTH, HEIGHT = 20, 11.25
local PARALLAX = { hills = 0.15, pines = 0.4 }

-- Half the width, the bottom and the top of each thing's hitbox.
local SHAPES = {
  witch = { 0.28, -0.5, 0.3 },
  coin = { 0.35, -0.35, 0.35 },
  slime = { 0.35, -0.5, 0 },
  bat = { 0.35, -0.2, 0.2 },
  spring = { 0.4, -0.5, 0 },
  lamp = { 0.4, -0.5, 4 },
  cauldron = { 0.45, -0.5, 0.3 },
}

local eye_x, eye_y

local function spawn(kind, column, row, name)
  local x, y = map.center(column, row)
  local half, bottom, top = table.unpack(SHAPES[kind])
  return scene.spawn {
    kind = kind, name = name, model = "quad", material = kind, tags = { kind },
    position = { x, y, name and 2 or 1 },
    hitbox = { { -half, bottom, -2 }, { half, top, 2 } },
  }
end

-- The map's "things" layer is only a plan: each of its cells becomes an entity.
function level.populate()
  local columns, rows = map.size()
  for column = 0, columns - 1 do
    for row = 0, rows - 1 do
      local kind = map.get(column, row, "things")
      if kind then
        map.set(column, row, nil, "things")
        spawn(kind, column, row)
      end
    end
  end
  for _, x in ipairs { -1, columns } do
    scene.spawn { tags = { "solid" }, hitbox = { { x, -10, -5 }, { x + 1, 40, 5 } } }
  end
  local start = map.object("start")
  spawn("witch", start.x, start.y, "witch")
  run.total = run.total + #scene.tagged("coin")
  eye_x, eye_y = WIDTH / 2, HEIGHT / 2
end

function level.load(number)
  run.level, run.mode = number, "play"
  scene.load(level.NAMES[number])
  level.populate()
end

function level.follow()
  local witch, columns = scene.find("witch"), map.size()
  eye_x = eye_x + (math.max(WIDTH / 2, math.min(columns - WIDTH / 2, witch.x + 1.5)) - eye_x) * 0.12
  eye_y = eye_y + (math.max(HEIGHT / 2, witch.y - 2) - eye_y) * 0.08
  camera.follow2d(eye_x, eye_y, HEIGHT)
  scene.find("sky"):set_position(eye_x, eye_y, -9)
  for name, share in pairs(PARALLAX) do
    local backdrop = scene.find(name)
    backdrop.x = eye_x - eye_x * share % WIDTH
    backdrop.y = 4.4 + (eye_y - HEIGHT / 2) * (1 - share)
  end
end

return level
