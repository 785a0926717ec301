-- Runs before a user's script. It takes away all that reaches outside or differs between runs, and
-- guards the few library functions whose work the limit on instructions does not see.
local most_steps = ...
local error, next, rawget, select, type = error, next, rawget, select, type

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

-- Lua's own order changes from run to run, and with it the order of actions.
local sort, unordered = table.sort, pairs
local function before(a, b)
  local kind = type(a)
  if kind ~= type(b) then return kind < type(b) end
  if kind == "boolean" then return b and not a end
  return (kind == "number" or kind == "string") and a < b
end
function pairs(object)
  local step, subject, first = unordered(object)
  if step ~= next then return step, subject, first end
  local keys, index = {}, 0
  for key in next, object do keys[#keys + 1] = key end
  sort(keys, before)
  return function()
    while index < #keys do
      index = index + 1
      local value = rawget(object, keys[index])
      if value ~= nil then return keys[index], value end
    end
  end
end

local function guard(library, name, steps_of)
  local original = library[name]
  library[name] = function(...)
    if steps_of(...) > most_steps then
      error("this call of " .. name .. " could exceed the limit on instructions; raise --max-instructions", 2)
    end
    return original(...)
  end
end

-- A pattern may try every way of dividing its subject among its repetitions.
local gsub = string.gsub
local function divisions(subject, pattern, _, plain)
  if type(subject) ~= "string" or type(pattern) ~= "string" or plain == true then return 0 end
  local bare = gsub(gsub(pattern, "%%.", "x"), "%[.-%]", "x")
  local ways = 1.0
  for part = 1, select(2, gsub(bare, "[*+?-]", "")) + 1 do ways = ways * (#subject + part) / part end
  return ways / 10
end
for _, name in ipairs { "find", "match", "gmatch", "gsub" } do guard(string, name, divisions) end
guard(string, "rep", function(_, count) return tonumber(count) or 0 end)
guard(table, "move", function(_, from, to) return (tonumber(to) or 0) - (tonumber(from) or 0) * 1.0 end)
