#include "games/lua/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <lua.hpp>
#include <utility>

#include "games/common/text.hpp"
#include "games/lua/pattern_search.hpp"

namespace standoff::lua {
namespace {

constexpr std::string_view kPrelude =
#include "prelude.lua.text"
    ;

// Lua starts its messages with one of these names and a line.
constexpr const char* kScriptChunk = "=script";
constexpr const char* kPreludeChunk = "=prelude";

/// Lua gives the panic function no status, but takes this message itself for a lack of memory.
constexpr std::string_view kNoMemory = "not enough memory";

constexpr int kInstructionsPerCheck = 1000;
constexpr int kMostLinesPrinted = 1000;
constexpr std::string_view kLoopAdvice = "look for an endless loop";

/// Comes before each block of Lua's memory. Lua's pointer to a table or a closure is its block.
struct alignas(std::max_align_t) BlockHeader {
  std::uint64_t serial;
};

/// Takes "script:12: " off the front of a message, and returns the line if it is the script's.
int take_line(std::string_view& message) {
  const std::size_t colon = message.find(':');
  const std::size_t end = message.find(": ");
  const std::string_view chunk = message.substr(0, colon);
  if ((chunk != kScriptChunk + 1 && chunk != kPreludeChunk + 1) || end == message.npos) return 0;
  const std::int64_t line = to_integer(message.substr(colon + 1, end - colon - 1)).value_or(0);
  message.remove_prefix(end + 2);
  return chunk == kScriptChunk + 1 ? static_cast<int>(line) : 0;
}

lua_State* new_state(lua_Alloc allocate, void* sandbox) {
#if LUA_VERSION_NUM >= 505
  return lua_newstate(allocate, sandbox, luaL_makeseed(nullptr));
#else
  return lua_newstate(allocate, sandbox);
#endif
}

}  // namespace

Sandbox::Sandbox(const arena::Host& host)
    : host_(host), state_(new_state(allocate, this), lua_close) {
  if (!state_) throw std::bad_alloc();
  lua_atpanic(state_.get(), panic);
  run([&](lua_State* state) {
    const std::array<luaL_Reg, 5> libraries{{{LUA_GNAME, luaopen_base},
                                             {LUA_MATHLIBNAME, luaopen_math},
                                             {LUA_STRLIBNAME, luaopen_string},
                                             {LUA_TABLIBNAME, luaopen_table},
                                             {LUA_UTF8LIBNAME, luaopen_utf8}}};
    for (const luaL_Reg& library : libraries) luaL_requiref(state, library.name, library.func, 1);
    lua_register(state, "print", print);
    make_library_repeatable(state);
    guard_patterns(state);
    load_chunk(kPrelude, kPreludeChunk);
    lua_pushinteger(state, host.script_limits.instructions);
    call(1);
  });
  lua_sethook(state_.get(), count_instructions, LUA_MASKCOUNT, kInstructionsPerCheck);
}

void Sandbox::run(const std::function<void(lua_State*)>& work, int line) {
  error_line_ = line;
  lua_settop(state_.get(), 0);
  work(state_.get());
}

void Sandbox::throw_error() {
  lua_State* const state = state_.get();
  lua_sethook(state, count_instructions, LUA_MASKCOUNT, kInstructionsPerCheck);
  if (pending_) std::rethrow_exception(std::exchange(pending_, nullptr));
  std::string_view message =
      lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "an error without a message";
  if (message == kNoMemory) {
    throw ScriptError(fmt::format("the script needs more than {} MB; raise --max-memory",
                                  host_.script_limits.megabytes));
  }
  const int named_line = take_line(message);
  throw ScriptError(std::string(message), named_line > 0 ? named_line : error_line_);
}

void Sandbox::load_chunk(std::string_view source, const char* name) {
  if (luaL_loadbufferx(state_.get(), source.data(), source.size(), name, "t") != LUA_OK) {
    throw_error();
  }
}

void Sandbox::load(std::string_view source) {
  // A first line such as "#!/usr/bin/lua" is skipped, but still counted.
  if (source.starts_with('#')) source.remove_prefix(std::min(source.find('\n'), source.size()));
  load_chunk(source, kScriptChunk);
}

void Sandbox::call(int arguments) {
  lua_State* const state = state_.get();
  const int handler = lua_gettop(state) - arguments;
  push_handler();
  lua_insert(state, handler);
  call(arguments, handler);
  lua_replace(state, handler);
}

void Sandbox::call(int arguments, int handler) {
  instructions_ = 0;
  // An exception still waits if the script caught its error with pcall.
  if (lua_pcall(state_.get(), arguments, 1, handler) != LUA_OK || pending_) throw_error();
}

void Sandbox::push_handler() {
  lua_pushcfunction(state_.get(), note_line);
}

void Sandbox::call_observed(int arguments, const Observer& observe) {
  const auto restore_hook = [](lua_State* state) {
    lua_sethook(state, count_instructions, LUA_MASKCOUNT, kInstructionsPerCheck);
  };
  const std::unique_ptr<lua_State, decltype(restore_hook)> restorer(state_.get(), restore_hook);
  observe_ = &observe;
  lua_sethook(state_.get(), observe_instruction, LUA_MASKCOUNT, 1);
  call(arguments);
}

std::uint64_t Sandbox::serial_of(lua_State* state, int index) {
  const void* const object = lua_topointer(state, index);
  if (lua_iscfunction(state, index) != 0) {
    // Without upvalues it is only a pointer into the program, whose order is fixed.
    if (lua_getupvalue(state, index, 1) == nullptr) {
      return kFirstBuiltInSerial | std::bit_cast<std::uintptr_t>(object);
    }
    lua_pop(state, 1);
  } else if (!lua_istable(state, index) && !lua_isfunction(state, index)) {
    return 0;
  }
  return (static_cast<const BlockHeader*>(object) - 1)->serial;
}

Sandbox& Sandbox::of(lua_State* state) {
  void* sandbox = nullptr;
  lua_getallocf(state, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  const std::size_t held = block == nullptr ? 0 : old_size;
  const std::size_t others = self.bytes_ - held;
  const auto most = static_cast<std::size_t>(self.host_.script_limits.megabytes) << 20U;
  if (new_size > most - others) return nullptr;
  BlockHeader* grown = nullptr;
  if (new_size > 0) {
    grown = static_cast<BlockHeader*>(self.blocks_.take(sizeof(BlockHeader) + new_size));
    if (grown == nullptr) return nullptr;
  }
  if (block != nullptr) {
    if (grown != nullptr) std::memcpy(grown + 1, block, std::min(held, new_size));
    self.blocks_.give_back(static_cast<BlockHeader*>(block) - 1, sizeof(BlockHeader) + held);
  }
  self.bytes_ = others + new_size;
  if (grown == nullptr) return nullptr;
  // For a new block, `old_size` is the type of the object.
  if (block == nullptr && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION)) {
    grown->serial = self.next_serial_++;
  }
  return grown + 1;
}

void Sandbox::count_instructions(lua_State* state, lua_Debug* /*event*/) {
  shield(state, [state] { spend(state, kInstructionsPerCheck, kLoopAdvice); });
}

void Sandbox::observe_instruction(lua_State* state, lua_Debug* event) {
  shield(state, [&] {
    spend(state, 1, kLoopAdvice);
    (*of(state).observe_)(state, event);
  });
}

void Sandbox::spend(lua_State* state, std::int64_t instructions, std::string_view advice) {
  Sandbox& self = of(state);
  const std::int64_t checks = self.instructions_ / kInstructionsPerCheck;
  self.instructions_ += instructions;
  const std::int64_t limit = self.host_.script_limits.instructions;
  if (self.instructions_ > limit) {
    note_line(state);
    throw ScriptError(
        fmt::format("one call ran more than {} instructions; {}, or raise --max-instructions",
                    with_commas(static_cast<std::uint64_t>(limit)), advice),
        self.error_line_);
  }
  if (checks > 0 && self.instructions_ / kInstructionsPerCheck > checks) {
    self.host_.monitor.check_in();
  }
}

void Sandbox::stop_script(lua_State* state) {
  // From now on every instruction fails, so pcall cannot keep the script going.
  lua_sethook(state, count_instructions, LUA_MASKCOUNT, 1);
  lua_pushnil(state);
  lua_error(state);
}

int Sandbox::note_line(lua_State* state) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(state, level, &frame) != 0; ++level) {
    lua_getinfo(state, "Sl", &frame);
    if (std::string_view(frame.source) != kScriptChunk) continue;
    of(state).error_line_ = frame.currentline;
    break;
  }
  return 1;
}

int Sandbox::print(lua_State* state) {
  Sandbox& self = of(state);
  if (!self.host_.tell || self.printing_ == Printing::Off ||
      self.lines_printed_ > kMostLinesPrinted) {
    return 0;
  }
  if (self.printing_ == Printing::Fails) shield(state, [] { throw ScriptError("it prints"); });
  const int count = lua_gettop(state);
  for (int index = 1; index <= count; ++index) {
    push_text_of(state, index);
    lua_replace(state, index);
  }
  shield(state, [&] {
    std::string line;
    for (int index = 1; index <= count; ++index) {
      std::size_t length = 0;
      const char* const letters = lua_tolstring(state, index, &length);
      line.append(index > 1 ? " " : "").append(letters, length);
    }
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    self.host_.tell(self.lines_printed_++ < kMostLinesPrinted ? line + '\n'
                                                              : "(no more is printed)\n");
  });
  return 0;
}

int Sandbox::panic(lua_State* state) {
  of(state).throw_error();
}

}  // namespace standoff::lua
