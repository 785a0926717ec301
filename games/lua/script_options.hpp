// The script's function `option(name, default)`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/common/options.hpp"

struct lua_State;

namespace standoff::lua {

class ScriptOptions {
 public:
  explicit ScriptOptions(const Named& spec) : given_(std::string(spec.name), spec.options) {}
  ScriptOptions(const ScriptOptions&) = delete;
  ScriptOptions& operator=(const ScriptOptions&) = delete;
  ~ScriptOptions() = default;

  /// Defines the function. This must outlive its calls.
  void install(lua_State* state);

  /// Throws an InputError for an option that the script has not asked for, unless its `source`
  /// shows that it may do so later.
  void require_known(std::string_view source) const;

  [[nodiscard]] const std::vector<OptionHelp>& asked() const { return asked_; }

 private:
  static int answer(lua_State* state);

  Options given_;
  std::vector<OptionHelp> asked_;
  /// The option that is being answered. Lua's errors would skip the destructor of a local string.
  std::string text_;
};

}  // namespace standoff::lua
