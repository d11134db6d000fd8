-- Runs one program of RandomProgram.java and prints a digest of all that it computed, errors included.
-- With "trace" as the script's argument, it prints each value instead.
local tracing = arg[1] == "trace"
local count, hash

local function see(...)
  for k = 1, select("#", ...) do
    local value = select(k, ...)
    local kind = math.type(value) or type(value)
    if value ~= value then
      kind, value = "string", "nan" -- Its sign depends on the hardware.
    elseif kind == "table" or kind == "function" then
      value = kind
    elseif kind == "string" then
      value = value:gsub("%-nan", "nan"):gsub("^.*(fuzz%-driver)", "%1")
    end
    local text = kind == "float" and string.format("%.17g.", value) or tostring(value)
    if tracing then print(text) end
    count = count + 1
    for at = 1, #text do hash = (hash * 31 + text:byte(at)) % 1000003 end
  end
end

local function pause()
  if coroutine.isyieldable() then coroutine.yield() end
end

local function total(list)
  return function(_, k)
    if k == 1 then pause() end
    if list[k + 1] ~= nil then return k + 1, list[k + 1] end
  end, nil, 0
end

-- `#` may give any border of a table with holes, so the programs get table functions that do not ask for one.
local counted = {
  insert = function(list, value) rawset(list, (rawget(list, "size") or 0) % 5 + 1, value) rawset(list, "size", 3) end,
  remove = function(list) list[rawget(list, "size") or 2] = nil end,
}

local function classes()
  local Base = { w = 4, p = 0.5 }
  Base.__index = Base
  function Base:mix(a, b) if a == 3 then pause() end return b + a % 3, self.w end
  function Base.__add(self, n) pause() return n * 2 end
  local Derived = setmetatable({ q = -1, __add = Base.__add }, Base)
  Derived.__index = Derived
  local Proxy = {
    __index = function(_, key) pause() return Base[key] end,
    __newindex = function(self, key, value) rawset(self, key, value and 2.0) end,
    __eq = function() return true end,
  }
  return function(n)
    local which = n % 4
    if which == 0 then return { 1, 2, 3, x = 1.5, y = 2 } end
    return setmetatable({ x = n % 7, 0.25 }, which == 1 and Base or which == 2 and Derived or Proxy)
  end
end

local integers = { -3, 0, 1 << 31, (1 << 32) - 1, 1 << 53, math.maxinteger, math.mininteger, 123456789012 }
local numbers = { 2, 3.0, -0.0, 1e300, 0 / 0, -7, 1 << 60, math.huge }
local others = { false, "7", 1, 1.0, "x", true }

local function closer(value)
  return setmetatable({}, { __close = function(_, problem) see(value, problem) pause() see(value) end })
end

return function(seed, source)
  count, hash = 0, 0
  local object = classes()
  local globals = setmetatable({ table = counted }, { __index = _G })
  local program = assert(load(source, "=program", "t", globals))(see, object, pause, total, closer)
  for call = 1, 24 do
    -- The first calls keep to one type for each argument; later ones stray more and more.
    local function stray(k, usual, unusual)
      return (call * k + seed) % 17 < call // 3 - 1 and unusual[(call + k + seed) % #unusual + 1] or usual
    end
    local arguments = table.pack(
      stray(3, call, integers), stray(5, call * 7 % 11, integers), stray(7, call / 8 + 0.01, numbers),
      stray(11, 1.25, numbers), stray(13, "lua", { "", "12" }), object(stray(2, seed, { 0, 1, 2, 3 })),
      stray(6, nil, others), table.unpack({ 1, 2.5, "v" }, 1, stray(4, 1, { 0, 2, 3 })))
    -- One seed in three makes every call in a coroutine, so that it is compiled there.
    if call % 8 == 0 or seed % 3 == 0 then
      local thread = coroutine.create(program)
      see(coroutine.resume(thread, table.unpack(arguments, 1, arguments.n)))
      while coroutine.status(thread) == "suspended" do see(coroutine.resume(thread)) end
      see(coroutine.close(thread))
    else
      see(pcall(program, table.unpack(arguments, 1, arguments.n)))
    end
  end
  print(seed, count, hash)
end
