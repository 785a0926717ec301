// Lua copies no table on assignment. A script that changes `state` for one outcome and again for
// the next returns the last state twice. Outcomes may also share a table on purpose, as when only
// their rewards differ. Watching `step` as it builds the outcomes tells the two cases apart.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

struct lua_State;
struct lua_Debug;

namespace standoff::lua {

/// Two outcomes that are one table, or that hold one table as their state.
struct SharedTable {
  /// Their places in the list, from 1.
  std::int64_t first;
  std::int64_t second;
  /// Whether their rewards are the same too, so that nothing tells them apart.
  bool is_repeat;
};

/// Looks at the list of outcomes on top of the stack. Each outcome is paired with the last one
/// before it that has the same table.
std::vector<SharedTable> find_shared_tables(lua_State* state);

/// Records what each table held when a call first put it into an outcome or at the end of a list.
class OutcomeWatch {
 public:
  /// Tables with a lower serial number were made before the call.
  OutcomeWatch(lua_State* state, std::uint64_t first_serial);

  /// To be called before each instruction, with the function that is running. It raises no error of
  /// Lua, so it may run inside Sandbox::shield.
  void observe(lua_State* state, lua_Debug* frame);

  /// Two outcomes of the list on top of the stack whose shared table changed between them.
  [[nodiscard]] std::optional<SharedTable> find_overwritten(lua_State* state) const;

 private:
  /// A table's serial number, and the index of a member; 0 stands for `state`.
  using Place = std::pair<std::uint64_t, std::int64_t>;

  void record_top(lua_State* state, Place place);
  [[nodiscard]] bool differ(Place a, Place b) const;

  std::uint64_t first_serial_;
  struct Sight {
    std::uint64_t table = 0;
    std::uint64_t contents = 0;
  };
  std::map<Place, Sight> sights_;
};

// Hashes of a script's values, to tell whether they have changed. None runs any of its code.

/// Of a value. Tables count by their contents down to `depth` levels, and below by their identity.
/// It raises no error of Lua if the stack has room for two values a level.
std::uint64_t fingerprint_of_value(lua_State* state, int index, int depth);

/// Of all tables and upvalues that can be reached from the values on the stack.
std::uint64_t fingerprint_of_reachable(lua_State* state);

}  // namespace standoff::lua
