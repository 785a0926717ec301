#include "games/lua/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <lua.hpp>
#include <map>
#include <utility>

#include "games/common/text.hpp"
#include "games/lua/guest_rules.hpp"
#include "games/tabular/explorer.hpp"

namespace standoff::lua {
namespace {

constexpr std::int64_t kMostTurns = 1'000'000;
constexpr std::size_t kMostFields = 200;
constexpr std::size_t kMostActions = 5000;
/// Sums of larger rewards could overflow.
constexpr double kMostReward = 1e100;
constexpr double kChanceSlack = 1e-9;

template <class... Arguments>
[[noreturn]] void refuse(int line, fmt::format_string<Arguments...> cause,
                         Arguments&&... arguments) {
  throw ScriptError(fmt::format(cause, std::forward<Arguments>(arguments)...), line);
}

/// The key below the top of the stack. One that is not a string is given as it would be written.
std::string name_of_key(lua_State* lua) {
  if (lua_type(lua, -2) != LUA_TSTRING) return '[' + describe_value(lua, -2) + ']';
  std::size_t length = 0;
  const char* const letters = lua_tolstring(lua, -2, &length);
  return {letters, length};
}

/// Calls `visit(name of the key)` with each value of the table on top of the stack above it.
template <class Visit>
void for_each_member(lua_State* lua, Visit visit) {
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    if (lua_type(lua, -2) == LUA_TSTRING) {
      std::size_t length = 0;
      const char* const letters = lua_tolstring(lua, -2, &length);
      visit(std::string_view(letters, length));
    } else {
      visit(std::string_view(name_of_key(lua)));
    }
  }
}

/// NaN unless the top of the stack is a number.
double number_on_top(lua_State* lua) {
  return lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : std::nan("");
}

/// The members of the rules that have no meaning to us, in order. They may be the script's helpers,
/// but a near miss is a slip, and is refused.
std::vector<std::string> unused_rules(lua_State* lua) {
  const std::vector<std::string> known{"start", "turns", "discount", "actions", "step", "title"};
  std::map<std::string, bool> is_function;
  for_each_member(lua, [&](std::string_view key) {
    if (key != "observe" && std::ranges::count(known, key) == 0)
      is_function.emplace(key, lua_isfunction(lua, -1));
  });
  std::vector<std::string> unused;
  for (const auto& [key, is_helper] : is_function) {
    const std::string advice = suggest(key, known);
    if (key.size() > 3 && advice.starts_with("did you") && !is_helper) {
      refuse(0, "the rules have '{}'; {}", key, advice);
    }
    unused.push_back(fmt::format("'{:.40}'", key));
  }
  return unused;
}

}  // namespace

std::uint32_t Outcomes::fingerprint() const {
  tabular::Fingerprint hash;
  for (const One& outcome : list)
    hash.add_real(outcome.state ? outcome.chance : -outcome.chance).add_real(outcome.reward);
  for (const Atom atom : states) hash.add(static_cast<std::uint64_t>(atom));
  return static_cast<std::uint32_t>(hash.value());
}

Script::Script(const Named& spec, std::string_view source, const arena::Host& host, Atoms atoms,
               Printing printing)
    : spec_(spec),
      source_(source),
      host_(host),
      options_(spec),
      atoms_(std::move(atoms)),
      sandbox_(host) {
  sandbox_.set_printing(printing);
  sandbox_.run([&](lua_State* lua) {
    options_.install(lua);
    if (const auto* const guest = host.reader.guest_object<GuestRules>(spec.name)) {
      push_guest_rules(lua, *guest);
    } else {
      sandbox_.load(source);
      sandbox_.call(0);
    }
    options_.require_known(source);
    read_rules(lua);
  });
  sandbox_.set_printing(Printing::On);
  lines_on_loading_ = sandbox_.lines_printed();
}

std::unique_ptr<Script> Script::load_again() const {
  std::unique_ptr<Script> again(
      new Script(spec_, source_, host_, atoms_.for_another_interpreter(), Printing::Off));
  again->note_memory();
  return again;
}

void Script::read_rules(lua_State* lua) {
  if (!lua_istable(lua, -1)) {
    refuse(0, "the script must return a table with start, actions and step, not {}",
           describe_value(lua, -1));
  }
  if (std::vector<std::string> unused = unused_rules(lua); !unused.empty()) {
    constexpr std::size_t kMostShown = 12;
    if (unused.size() > kMostShown) {
      unused[kMostShown - 1] = fmt::format("and {} more", unused.size() - kMostShown + 1);
      unused.resize(kMostShown);
    }
    notes_.push_back(
        fmt::format("the rules have {}, which standoff does not use; it reads only start, actions, "
                    "step, observe, turns, discount and title",
                    joined(unused, ", ")));
  }
  actions_ = take_function(lua, "actions", "state, player");
  step_ = take_function(lua, "step", "state, first, second");
  const bool hides = lua_getfield(lua, -1, "observe") != LUA_TNIL;
  lua_pop(lua, 1);
  if (hides) observe_ = take_function(lua, "observe", "state, player, theirs, mine");

  if (const int type = lua_getfield(lua, -1, "title"); type == LUA_TSTRING) {
    title_ = lua_tostring(lua, -1);
  } else if (type != LUA_TNIL) {
    notes_.push_back(
        fmt::format("title is {}, which is not used; give a string", describe_value(lua, -1)));
  }
  if (lua_getfield(lua, -2, "turns") != LUA_TNIL) {
    const double turns = number_on_top(lua);
    if (turns < 1 || turns > kMostTurns || turns != std::floor(turns)) {
      refuse(0, "turns must be a whole number from 1 to {}, or nil for no limit, not {}",
             with_commas(kMostTurns), describe_value(lua, -1));
    }
    terms_.turns = static_cast<int>(turns);
  }
  if (lua_getfield(lua, -3, "discount") != LUA_TNIL) {
    terms_.discount = number_on_top(lua);
    if (std::isnan(terms_.discount) || terms_.discount <= 0 || terms_.discount > 1) {
      refuse(0, "discount must be above 0 and at most 1, not {}", describe_value(lua, -1));
    }
  }
  lua_getfield(lua, -4, "start");
  read_start(lua);
}

Script::Function Script::take_function(lua_State* lua, const char* name, const char* parameters) {
  if (lua_getfield(lua, -1, name) != LUA_TFUNCTION) {
    refuse(0, "{} must be a function({}), not {}", name, parameters, describe_value(lua, -1));
  }
  lua_Debug about{};
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &about);
  return {luaL_ref(lua, LUA_REGISTRYINDEX), std::max(0, about.linedefined)};
}

void Script::read_start(lua_State* lua) {
  if (!lua_istable(lua, -1)) {
    refuse(0, "start must be a table of fields, such as {{ coins = 10 }}, not {}",
           describe_value(lua, -1));
  }
  for_each_member(lua, [&](std::string_view key) {
    if (lua_type(lua, -2) != LUA_TSTRING || key.empty() || key.find_first_of("=,") != key.npos) {
      refuse(0, "start has the field {}; give each field a name, such as coins", key);
    }
    fields_.emplace_back(key);
  });
  if (fields_.size() > kMostFields) refuse(0, "a state may have at most {} fields", kMostFields);
  std::ranges::sort(fields_);
  start_.resize(fields_.size());
  read_state(lua, 0, start_);
}

void Script::read_state(lua_State* lua, int line, std::span<Atom> state) {
  std::size_t count = 0;
  for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
    auto field = std::ranges::find(names_, lua_topointer(lua, -2)) - names_.begin();
    if (field == std::ssize(names_))
      field = std::ranges::find(fields_, name_of_key(lua)) - fields_.begin();
    if (field == std::ssize(fields_)) {
      refuse(line,
             "step returned a state with the field '{}', which start lacks; every state needs the "
             "same fields",
             name_of_key(lua));
    }
    const std::optional<Atom> atom = atoms_.read(lua);
    if (!atom) {
      refuse(line, "the field '{}' is {}; use a boolean, a string or a whole number below 2^61",
             name_of_key(lua), describe_value(lua, -1));
    }
    state[static_cast<std::size_t>(field)] = *atom;
    ++count;
  }
  for (std::size_t field = 0; count < fields_.size() && field < fields_.size(); ++field) {
    lua_pushstring(lua, fields_[field].c_str());
    if (lua_rawget(lua, -2) == LUA_TNIL) {
      refuse(line,
             "step returned a state without the field '{}'; every state needs the same fields",
             fields_[field]);
    }
    lua_pop(lua, 1);
  }
}

/// Begins the stack with the name and the value of each field, and then the handler of errors.
void Script::push_fields(lua_State* lua, std::span<const Atom> state) {
  constexpr int kWorkingRoom = 20;
  luaL_checkstack(lua, handler() + kWorkingRoom, nullptr);
  names_.resize(fields_.size());
  for (std::size_t field = 0; field < fields_.size(); ++field) {
    lua_pushlstring(lua, fields_[field].data(), fields_[field].size());
    names_[field] = lua_topointer(lua, -1);
    push_atom(lua, state[field]);
  }
  sandbox_.push_handler();
}

/// Pushes a new table with those fields.
void Script::push_state(lua_State* lua) const {
  lua_createtable(lua, 0, static_cast<int>(fields_.size()));
  fill_state(lua);
}

void Script::fill_state(lua_State* lua) const {
  for (int name = 1; name < handler(); name += 2) {
    lua_pushvalue(lua, name);
    lua_pushvalue(lua, name + 1);
    lua_rawset(lua, -3);
  }
}

void Script::actions(std::span<const Atom> state, Player player, std::vector<Atom>& actions) {
  const int number = seat_number(player);
  actions.clear();
  sandbox_.run(
      [&](lua_State* lua) {
        push_fields(lua, state);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, actions_.reference);
        push_state(lua);
        lua_pushinteger(lua, number);
        sandbox_.call(2, handler());
        if (!lua_istable(lua, -1)) {
          refuse(actions_.line, "actions returned {} for player {}; return a list",
                 describe_value(lua, -1), number);
        }
        std::size_t members = 0;
        for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) ++members;
        if (members == 0 || members > kMostActions) {
          refuse(
              actions_.line,
              "player {} has {} actions; give from 1 to {}, and one such as \"wait\" to a player "
              "who waits",
              number, members == 0 ? "no" : with_commas(members), with_commas(kMostActions));
        }
        for (; actions.size() < members; lua_pop(lua, 1)) {
          const int type = lua_rawgeti(lua, -1, std::ssize(actions) + 1);
          const std::optional<Atom> atom = atoms_.read(lua);
          if (!atom || type == LUA_TBOOLEAN) {
            refuse(actions_.line,
                   "action {} of player {} is {}; return a list of strings or integers",
                   actions.size() + 1, number, describe_value(lua, -1));
          }
          if (std::ranges::count(actions, *atom) > 0) {
            refuse(actions_.line, "player {} has the action {} twice; list it once", number,
                   describe_value(lua, -1));
          }
          actions.push_back(*atom);
        }
      },
      actions_.line);
}

void Script::step(std::span<const Atom> state, std::span<const Atom> rows,
                  std::span<const Atom> columns, Cells cells,
                  const std::function<void(const Outcomes&)>& visit) {
  sandbox_.run(
      [&](lua_State* lua) {
        push_fields(lua, state);
        std::size_t row = cells.begin / columns.size();
        std::size_t column = cells.begin % columns.size();
        const int argument = handler() + 1;
        push_state(lua);
        for (std::size_t cell = cells.begin; cell < cells.end; ++cell) {
          if (cell > cells.begin) renew_state(lua);
          lua_rawgeti(lua, LUA_REGISTRYINDEX, step_.reference);
          lua_pushvalue(lua, argument);
          push_atom(lua, rows[row]);
          push_atom(lua, columns[column]);
          sandbox_.call(3, handler());
          read_outcomes(lua);
          check_shared_tables(lua, rows[row], columns[column]);
          lua_pop(lua, 1);
          visit(outcomes_);
          if (++column < columns.size()) continue;
          column = 0;
          ++row;
        }
      },
      step_.line);
}

std::optional<std::string> Script::observe(std::span<const Atom> state, Player player,
                                           std::span<const Atom> actions) {
  const Function function = observe_.value_or(Function());
  std::optional<std::string> word;
  sandbox_.run(
      [&](lua_State* lua) {
        push_fields(lua, state);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, function.reference);
        push_state(lua);
        lua_pushinteger(lua, seat_number(player));
        for (const Atom action : actions) push_atom(lua, action);
        sandbox_.call(2 + static_cast<int>(actions.size()), handler());
        if (lua_isnil(lua, -1)) return;
        const std::optional<Atom> atom = lua_isboolean(lua, -1) ? std::nullopt : atoms_.read(lua);
        if (atom) word = tables::text_of(value_of(*atom));
        if (!word || !is_one_word(*word) || word->starts_with('>')) {
          refuse(function.line,
                 "observe returned {} for player {}; return nil, an integer, or a string without "
                 "spaces that is not empty and does not begin with >",
                 describe_value(lua, -1), seat_number(player));
        }
      },
      function.line);
  return word;
}

/// Makes the table on top of the stack, which the last step was given, ready for the next. If that
/// step gave it back as its state, it is known to have just the right fields, and can serve again.
void Script::renew_state(lua_State* lua) {
  if (reuses_tables_ && tables_.size() == 1 && tables_[0] == lua_topointer(lua, -1) &&
      outcomes_.list[0].state) {
    if (lua_getmetatable(lua, -1) == 0) return fill_state(lua);
    lua_pop(lua, 1);
  }
  lua_pop(lua, 1);
  push_state(lua);
}

void Script::push_step(lua_State* lua, Atom row, Atom column) const {
  lua_rawgeti(lua, LUA_REGISTRYINDEX, step_.reference);
  push_state(lua);
  push_atom(lua, row);
  push_atom(lua, column);
}

// The step's answer must be on top of the stack.
void Script::check_shared_tables(lua_State* lua, Atom row, Atom column) {
  // A watch that has begun may overdraw its allowance by this much.
  constexpr std::int64_t kMostOverdraft = 1'000'000;
  ++watch_allowance_;
  const Printing printing = sandbox_.printing();
  if (printing == Printing::Off || tables_.size() < 2) return;
  std::ranges::sort(tables_);
  if (std::ranges::adjacent_find(tables_) == tables_.end()) return;
  const std::vector<SharedTable> shared = find_shared_tables(lua);

  if (watch_allowance_ > 0) {
    OutcomeWatch watch(lua, sandbox_.next_serial());
    push_step(lua, row, column);
    sandbox_.set_printing(Printing::Off);
    sandbox_.call_observed(3, [&](lua_State* inner, lua_Debug* frame) {
      if (--watch_allowance_ > -kMostOverdraft) watch.observe(inner, frame);
    });
    sandbox_.set_printing(printing);
    if (const std::optional<SharedTable> pair = watch.find_overwritten(lua)) {
      refuse(step_.line,
             "outcomes {} and {} hold one and the same table, which step changed between them; "
             "give each outcome its own copy",
             pair->first, pair->second);
    }
    lua_pop(lua, 1);
  }
  // The table may also have been changed twice before either outcome was made.
  const auto repeat = std::ranges::find_if(shared, &SharedTable::is_repeat);
  if (repeat != shared.end()) outcomes_.repeat = *repeat;
}

std::uint64_t Script::fingerprint_of_memory() {
  std::uint64_t fingerprint = 0;
  sandbox_.run([&](lua_State* lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, actions_.reference);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, step_.reference);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    fingerprint = fingerprint_of_reachable(lua);
  });
  return fingerprint;
}

void Script::read_outcomes(lua_State* lua) {
  outcomes_.list.clear();
  outcomes_.states.clear();
  outcomes_.repeat.reset();
  tables_.clear();
  if (!lua_istable(lua, -1) || lua_rawlen(lua, -1) == 0) {
    read_outcome(lua, false);
  } else {
    const auto count = static_cast<lua_Integer>(lua_rawlen(lua, -1));
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
      const lua_Integer place = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
      if (place >= 1 && place <= count) continue;
      refuse(step_.line,
             "step returned a list of outcomes with '{}' beside them; put it into each outcome",
             name_of_key(lua));
    }
    for (lua_Integer index = 1; index <= count; ++index, lua_pop(lua, 1)) {
      lua_rawgeti(lua, -1, index);
      read_outcome(lua, count > 1);
    }
  }
  double total = 0;
  for (const Outcomes::One& outcome : outcomes_.list) total += outcome.chance;
  if (std::abs(total - 1) > kChanceSlack / 2) {
    refuse(step_.line, "the chances that step returned sum to {:.12g}, not 1", total);
  }
}

void Script::read_outcome(lua_State* lua, bool needs_chance) {
  if (!lua_istable(lua, -1)) {
    refuse(step_.line,
           "step returned {}; an outcome is a table such as {{ state = state, reward = 0 }}",
           describe_value(lua, -1));
  }
  Outcomes::One outcome;
  tables_.push_back(lua_topointer(lua, -1));
  for_each_member(lua, [&](std::string_view key) {
    const bool is_state = key == "state" && lua_istable(lua, -1);
    const double number = is_state ? 0 : number_on_top(lua);
    if (is_state) {
      tables_.back() = lua_topointer(lua, -1);
      outcome.state = outcomes_.states.size();
      outcomes_.states.resize(outcomes_.states.size() + fields_.size());
      read_state(lua, step_.line, std::span(outcomes_.states).last(fields_.size()));
    } else if (key == "reward" && std::abs(number) <= kMostReward) {
      outcome.reward = number;
    } else if (key == "chance" && number >= -kChanceSlack / 1000 && number <= 1 + kChanceSlack) {
      outcome.chance = std::max(0.0, number);  // 1 - p - q can round below zero.
      needs_chance = false;
    } else if (key == "state" || key == "reward" || key == "chance") {
      refuse(step_.line, "step returned a {} that is {}; it must be {}", key,
             describe_value(lua, -1),
             key == "state"    ? "a table, or nil to end the game"
             : key == "reward" ? "a number within ±1e100"
                               : "a number from 0 to 1");
    } else {
      refuse(step_.line,
             "step returned an outcome with '{}'; an outcome has only state, reward and chance",
             key);
    }
  });
  if (needs_chance) refuse(step_.line, "step returned several outcomes, so each needs a chance");
  if (outcome.chance > 0) {
    outcomes_.list.push_back(outcome);
  } else if (outcome.state) {
    outcomes_.states.resize(*outcome.state);
  }
}

}  // namespace standoff::lua
