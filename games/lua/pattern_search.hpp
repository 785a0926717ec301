// Searches for a pattern of Lua by the same backtracking as Lua, and reports the work as it goes.
// See section 6.4.1 of the Lua 5.4 reference manual.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

struct lua_State;

namespace standoff::lua {

class PatternSearch {
 public:
  /// What a `^` at the start of the pattern means.
  enum class Caret : bool { Anchors, IsLiteral };

  /// `spend` is given the work in instructions, and may throw to stop the search.
  PatternSearch(std::string_view subject, std::string_view pattern, Caret caret,
                std::function<void(std::int64_t)> spend);

  /// The end of the first match that starts at `from` or later. A malformed pattern finds nothing.
  std::optional<std::size_t> find(std::size_t from) { return search(from, kNone); }
  /// The same after a match that ended there, where an empty match does not count.
  std::optional<std::size_t> find_after(std::size_t end) { return search(end, end); }

 private:
  static constexpr std::size_t kNone = std::string_view::npos;

  struct Capture {
    std::size_t start;
    /// kNone while it is open, and for a capture of a position.
    std::size_t end;
    bool is_open;
  };

  // Below, `at` is an offset in the subject and `item` one in the pattern. An end is kNone if
  // there is no match.
  std::optional<std::size_t> search(std::size_t from, std::size_t unwanted_end);
  std::size_t match(std::size_t at, std::size_t item);
  std::size_t match_items(std::size_t at, std::size_t item);
  std::size_t match_capture(std::size_t at, std::size_t item);
  std::size_t match_repetition(std::size_t at, std::string_view set, std::size_t suffix);
  /// Moves `item` past a `%b`, a `%f` or a back reference.
  std::size_t match_escape(std::size_t at, std::size_t& item);
  std::size_t match_balanced(std::size_t at, char open, char close);

  /// The character class that starts at `item`; empty if it is malformed.
  [[nodiscard]] std::string_view class_at(std::size_t item) const;
  bool has_member_at(std::size_t at, std::string_view set);
  void count(std::size_t steps);
  /// Ends the search where Lua would raise an error.
  std::size_t give_up();

  std::string_view subject_;
  bool is_anchored_;
  std::string_view pattern_;
  std::function<void(std::int64_t)> spend_;
  std::vector<Capture> captures_;
  std::size_t steps_ = 0;
  int depth_ = 0;
  bool is_malformed_ = false;
};

// Lua matches a pattern within a single instruction, however long that takes. So each search is
// first rehearsed here, in steps that count towards the limit on instructions. The results and the
// errors still come from Lua's own functions.

/// Wraps `find`, `match`, `gmatch` and `gsub` in the string library of a Sandbox.
void guard_patterns(lua_State* state);

}  // namespace standoff::lua
