// A Lua interpreter with no way out, and with limits on its instructions and memory.
//
// Lua's usual build reports an error by a long jump to the nearest protected call, which skips
// destructors. So the host's own code runs outside any protected call, where Lua's errors reach the
// panic function and become exceptions, and only the script's functions run inside one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "games/arena/agent.hpp"
#include "games/lua/block_cache.hpp"

struct lua_State;
struct lua_Debug;

namespace standoff::lua {

/// A fault of the script, before its file and the state of the game are added.
struct ScriptError : std::runtime_error {
  explicit ScriptError(const std::string& cause, int at_line = 0)
      : std::runtime_error(cause), line(at_line) {}

  /// Zero if unknown.
  int line;
};

/// What a call of `print` does.
enum class Printing : std::uint8_t { On, Off, Fails };

class Sandbox {
 public:
  /// `host` must outlive it. What the script prints goes to `host.tell`.
  explicit Sandbox(const arena::Host& host);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() = default;

  /// Lua's interface may be used only inside `work`, which starts with an empty stack. Lua's errors
  /// come out as ScriptError, and all other exceptions as they are.
  /// `line` is blamed where Lua knows none, as after a tail call.
  void run(const std::function<void(lua_State*)>& work, int line = 0);

  // For use inside `run`.
  /// Pushes the user's script as a function.
  void load(std::string_view source);
  /// Like lua_call for one result, with a fresh allowance of instructions.
  void call(int arguments);
  /// The same, but quicker. `push_handler` must have put its value at the index `handler`.
  void call(int arguments, int handler);
  void push_handler();
  /// The same, much more slowly, with `observe` called inside `shield` before each instruction.
  using Observer = std::function<void(lua_State*, lua_Debug* frame)>;
  void call_observed(int arguments, const Observer& observe);

  void set_printing(Printing printing) { printing_ = printing; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] int lines_printed() const { return lines_printed_; }
  [[nodiscard]] Printing printing() const { return printing_; }

  /// Tables and functions are numbered as they are made. Unlike its address, an object's number is
  /// the same on every run and is never used again. Functions that are built in come last.
  static std::uint64_t serial_of(lua_State* state, int index);
  static constexpr std::uint64_t kFirstBuiltInSerial = std::uint64_t{1} << 63U;
  [[nodiscard]] std::uint64_t next_serial() const { return next_serial_; }

  /// Counts work towards the current call's instructions. Beyond the limit it throws an error that
  /// gives `advice`, so it must be called inside `shield`.
  static void spend(lua_State* state, std::int64_t instructions, std::string_view advice);

  /// For a function that the script calls. Such a function must let no exception out, and hold no
  /// object with a destructor while Lua may raise an error. It keeps those inside `work`, which may
  /// use only the parts of Lua's interface that raise none. An exception ends the script's call.
  template <class Work>
  static void shield(lua_State* state, Work work) {
    Sandbox& self = of(state);
    try {
      if (!self.pending_) work();
    } catch (...) {
      self.pending_ = std::current_exception();
    }
    if (self.pending_) stop_script(state);
  }

 private:
  static Sandbox& of(lua_State* state);
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t new_size);
  static void count_instructions(lua_State* state, lua_Debug* event);
  static void observe_instruction(lua_State* state, lua_Debug* event);
  static int note_line(lua_State* state);
  static int print(lua_State* state);
  static int panic(lua_State* state);
  static void stop_script(lua_State* state);
  /// Throws the waiting exception, or else the error that is on top of the stack.
  [[noreturn]] void throw_error();
  void load_chunk(std::string_view source, const char* name);

  const arena::Host& host_;
  BlockCache blocks_;
  std::size_t bytes_ = 0;
  std::int64_t instructions_ = 0;
  std::uint64_t next_serial_ = 1;
  Printing printing_ = Printing::On;
  int lines_printed_ = 0;
  int error_line_ = 0;
  const Observer* observe_ = nullptr;
  /// An exception must not pass through a protected call, so it waits here until the call ends.
  std::exception_ptr pending_;
  std::unique_ptr<lua_State, void (*)(lua_State*)> state_;
};

// Replaces the parts of Lua's library whose results depend on addresses or on the clock, so that a
// script gives the same game on every run.

/// Replaces `next`, `pairs`, `table.sort`, `tostring` and `string.format`. Keys come in the order
/// of their types' names, and then by value; tables and functions come in order of creation.
void make_library_repeatable(lua_State* state);

/// Like luaL_tolstring, but a table or a function is named by its serial number.
void push_text_of(lua_State* state, int index);

}  // namespace standoff::lua
