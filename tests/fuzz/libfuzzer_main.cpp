// One program for all targets: standoff_fuzz --target=NAME [libFuzzer's arguments].
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tests/fuzz/targets/targets.hpp"

namespace {

using standoff::fuzz::Target;

const Target*& chosen_target() {
  static const Target* target = nullptr;
  return target;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  const std::span<char*> arguments(*words, static_cast<std::size_t>(*count));
  for (const Target& target : standoff::fuzz::all_targets()) {
    if (std::ranges::count(arguments, "--target=" + std::string(target.name)) == 0) continue;
    chosen_target() = &target;
    return 0;
  }
  std::cerr << "give --target=NAME, with the name of a folder in tests/fuzz/seeds\n";
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static standoff::fuzz::Workbench bench;
  const auto outcome = run(*chosen_target(), bench, {reinterpret_cast<const char*>(bytes), size});
  return outcome == standoff::fuzz::Outcome::Skipped ? -1 : 0;
}
