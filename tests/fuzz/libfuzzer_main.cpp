// One program for all targets: standoff_fuzz --target=NAME [libFuzzer's arguments].
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

#include "tests/fuzz/targets/targets.hpp"

namespace {

using standoff::fuzz::Target;

const Target*& chosen_target() {
  static const Target* target = nullptr;
  return target;
}

/// Changing bytes seldom turns one number into another that is both valid and extreme.
void swap_a_number(std::string& text, std::minstd_rand& random) {
  constexpr std::array kEdges{
      "0",         "1",          "2",          "-1",      "6",           "0.5",
      "100",       "1000",       "9999",       "1000000", "1e-9",        "1e-320",
      "999999999", "1000000000", "2147483647", "1e12",    "4294967296",  "1e15",
      "1e100",     "-1e100",     "1e308",      "-1e308",  "-1000000000", "9223372036854775807"};
  constexpr const char* kInNumber = "0123456789.-";
  const std::size_t digit = text.find_first_of("0123456789", random() % (text.size() + 1));
  if (digit == text.npos) return;
  const std::size_t start = text.find_last_not_of(kInNumber, digit) + 1;
  text.replace(start, text.find_first_not_of(kInNumber, digit) - start,
               kEdges[random() % kEdges.size()]);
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

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  if (random() % 2 == 0) return LLVMFuzzerMutate(bytes, size, room);
  std::string text(bytes, bytes + size);
  swap_a_number(text, random);
  return text.copy(reinterpret_cast<char*>(bytes), room);
}
