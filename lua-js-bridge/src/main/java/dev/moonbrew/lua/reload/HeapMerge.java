package dev.moonbrew.lua.reload;

/**
 * The part of a reload that walks Lua's tables and closures. It is Lua, because the debug library already has the
 * tools for that.
 *
 * <p>A file is run twice in a sandbox, as it was and as it is now, and the two results are merged into the live state.
 * What the edit left alone keeps its live value, such as a score; what the edit changed, such as a constant or a
 * function, takes the new one.
 */
final class HeapMerge {
    /** Starts the error of a call that a sandbox refused. */
    static final String REFUSED = "not while reloading: ";

    /** Takes a table of the untouched standard globals, the live ones, and the set of values that a sandbox refuses. */
    static final String SOURCE = """
            local std, G, unsafe, REFUSED = (...).std, (...).globals, (...).unsafe, (...).refused
            local type, next, rawget, rawset, same, error = std.type, std.next, std.rawget, std.rawset, std.rawequal, std.error
            local debug, loaded, tostring = std.debug, std.package.loaded, std.tostring
            local M = {}

            function M.defines(file, f)
              return type(f) == "function" and debug.getinfo(f, "S").source:gsub("^[@=]", "") == file
            end

            -- Globals are read through copies, and box.real leads from each copy or stand-in to what it stands for.
            function M.sandbox(file, hidden)
              local env, real, shadows = {}, {}, {}
              local function refuse(name) return function() error(REFUSED .. "the file's top level uses " .. name, 2) end end
              local function shadow(value, name, depth)
                local copy = shadows[value]
                if copy then return copy end
                if unsafe[value] then
                  copy = type(value) == "function" and refuse(name) or debug.setmetatable({}, { __index = refuse(name) })
                elseif type(value) == "table" and depth > 0 then
                  copy = {}
                  for key, item in next, value do
                    if not M.defines(file, item) then copy[key] = shadow(item, name .. "." .. tostring(key), depth - 1) end
                  end
                  debug.setmetatable(copy, debug.getmetatable(value))
                else
                  return value
                end
                shadows[value], real[copy] = copy, value
                return copy
              end
              local function standIn(name, f) env[name], real[f] = f, G[name] end
              real[env], shadows[G] = G, env
              standIn("print", function() end)
              if G.invariant then standIn("invariant", function() end) end
              standIn("require", function(name)
                if loaded[name] == nil then refuse("require on a module that is not loaded yet")() end
                return loaded[name]
              end)
              debug.setmetatable(env, { __index = function(_, name)
                local value = rawget(G, name)
                if value == nil or name == hidden or M.defines(file, value) then return nil end
                env[name] = shadow(value, tostring(name), 2)
                return env[name]
              end })
              return { env = env, real = real }
            end

            local function upvalues(f)
              local found = {}
              for index = 1, 255 do
                local name, value = debug.getupvalue(f, index)
                if not name then break end
                if name ~= "_ENV" then found[name] = { f = f, index = index, value = value, id = debug.upvalueid(f, index) } end
              end
              return found
            end

            -- Visits each table and function that can be reached from the roots, once.
            local function walk(roots, visit)
              local seen, count = {}, #roots
              local function push(value)
                local kind = type(value)
                if (kind == "table" or kind == "function") and not seen[value] then
                  seen[value], count = true, count + 1
                  roots[count] = value
                end
              end
              while count > 0 do
                local value = roots[count]
                count = count - 1
                visit(value)
                if type(value) == "table" then
                  push(debug.getmetatable(value))
                  for _, item in next, value do push(item) end
                elseif type(value) == "function" then
                  for _, cell in next, upvalues(value) do push(cell.value) end
                end
              end
            end

            -- The file's locals by name, as the functions within reach hold them.
            local function localsOf(file, roots)
              local cells = {}
              walk(roots, function(value)
                if not M.defines(file, value) then return end
                for name, cell in next, upvalues(value) do cells[name] = cells[name] or cell end
              end)
              return cells
            end

            -- Merges the boxes into the globals and into `result`, which the file returned when the game first ran it.
            function M.commit(job)
              local file, before, after, result, keepLocals = job.file, job.before, job.after, job.result, job.keepLocals
              local replace, merged, joined = after.real, {}, {}
              local liveLocals = keepLocals and localsOf(file, { G, loaded, result })
              local oldLocals = keepLocals and localsOf(file, { before.env, before.result })
              local merge

              local function mergeLocals(live, old, new)
                local liveOwn, oldOwn = live and upvalues(live) or {}, old and upvalues(old) or {}
                for name, cell in next, upvalues(new) do
                  local liveCell, oldCell = liveOwn[name] or liveLocals[name], oldOwn[name] or oldLocals[name]
                  if liveCell and oldCell and not joined[liveCell.id] then
                    joined[liveCell.id] = true
                    debug.setupvalue(liveCell.f, liveCell.index, merge(liveCell.value, oldCell.value, cell.value))
                  elseif not liveCell then
                    merge(nil, nil, cell.value)
                  end
                  -- Closures that outlive the reload, such as timers, go on sharing the variable.
                  if liveCell and oldCell then debug.upvaluejoin(new, cell.index, liveCell.f, liveCell.index) end
                end
              end

              local function mergeFunction(live, old, new)
                old = M.defines(file, old) and old or nil
                local original = old and M.defines(file, live)
                  and debug.getinfo(live, "S").linedefined == debug.getinfo(old, "S").linedefined
                if original then replace[live] = new end
                if keepLocals and not merged[new] then
                  merged[new] = true
                  mergeLocals(original and live or nil, old, new)
                end
                -- Where the game has put another function in this place, that one stays, in its own new version.
                if old and not original and type(live) == "function" then return live end
                return new
              end

              local function mergeTable(live, old, new)
                merged[new], replace[new] = true, live
                for key, value in next, new do rawset(live, key, merge(rawget(live, key), rawget(old, key), value)) end
                for key, value in next, old do
                  local now = rawget(live, key)
                  if rawget(new, key) == nil and not before.real[value] and (M.defines(file, now) or same(now, value)) then
                    rawset(live, key, nil)
                  end
                end
                return live
              end

              function merge(live, old, new)
                local real = replace[new]
                if type(new) == "table" and not merged[new] and not same(new, live) then
                  if real and not unsafe[real] then return mergeTable(real, same(before.real[old], real) and old or {}, new) end
                  if not real and type(old) == "table" and not same(old, new) then
                    if type(live) ~= "table" then return live end
                    return mergeTable(live, old, new)
                  end
                  if not real and not same(old, new) then
                    merged[new] = true
                    for _, value in next, new do merge(nil, nil, value) end
                  end
                end
                if real then return real end
                if M.defines(file, new) then return mergeFunction(live, old, new) end
                local vectors = type(old) == "userdata" and type(new) == "userdata" and M.alike(old, new)
                if vectors or same(before.real[old] or old, new) then return live end
                return new
              end

              debug.setmetatable(before.env, nil)
              debug.setmetatable(after.env, nil)
              mergeTable(G, before.env, after.env)
              result = merge(result, before.result, after.result)
              walk({ G, loaded, { result } }, function(value)
                if type(value) == "table" then
                  if replace[debug.getmetatable(value)] then debug.setmetatable(value, replace[debug.getmetatable(value)]) end
                  for key, item in next, value do
                    if replace[item] then rawset(value, key, replace[item]) end
                  end
                elseif type(value) == "function" then
                  for _, cell in next, upvalues(value) do
                    if replace[cell.value] then debug.setupvalue(value, cell.index, replace[cell.value]) end
                  end
                end
              end)
              debug.setupvalue(after.chunk, 1, G)
              return result
            end

            return M
            """;

    private HeapMerge() {}
}
