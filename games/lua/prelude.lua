-- Runs before a user's script. It takes away all that reaches outside or draws at random, and
-- guards the few library functions whose work the limit on instructions does not see. See also
-- repeatable.hpp and pattern_guard.hpp.
local most_steps = ...
local error, rawget, tonumber, type = error, rawget, tonumber, type

local function forbidden(name, reason)
  error(name .. " is not available: " .. reason, 3)
end

local outside = "rules cannot reach files, processes or the network"
local unwatched = "it could escape the limits on a script"
local missing = {
  io = outside, os = outside, require = outside, package = outside, dofile = outside,
  loadfile = outside, load = unwatched, debug = unwatched, coroutine = unwatched,
  xpcall = unwatched, collectgarbage = unwatched, warn = "use print",
}
for name in next, missing do _G[name] = nil end
setmetatable(_G, { __index = function(_, name)
  if missing[name] then forbidden(name, missing[name]) end
end })
string.dump = nil

function math.random()
  forbidden("math.random", "let step return a list of outcomes, each with its chance")
end
math.randomseed = math.random

-- Lua runs finalizers unwatched.
local set = setmetatable
function setmetatable(object, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then forbidden("__gc", unwatched) end
  return set(object, meta)
end

local function guard(library, name, steps_of)
  local library_function = library[name]
  library[name] = function(...)
    if steps_of(...) > most_steps then
      error("this call of " .. name .. " could exceed the limit on instructions; raise --max-instructions", 2)
    end
    return library_function(...)
  end
end

guard(string, "rep", function(_, count) return tonumber(count) or 0 end)
guard(table, "move", function(_, from, to) return (tonumber(to) or 0) - (tonumber(from) or 0) * 1.0 end)
