// Runs every target on its seeds, without libFuzzer. A seed's name says what must become of it.
#include <iostream>
#include <set>

#include "games/common/files.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace standoff::fuzz {
namespace {

namespace fs = std::filesystem;

Outcome expected_of(const std::string& name) {
  if (name.starts_with("refused_")) return Outcome::Refused;
  return name.starts_with("skipped_") ? Outcome::Skipped : Outcome::Accepted;
}

void run_seeds(const Target& target, const fs::path& folder) {
  Workbench bench;
  require(!fs::is_empty(folder), "a target has seeds");
  for (const fs::path& seed : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    std::cout << target.name << '/' << seed.filename().string() << '\n' << std::flush;
    require(run(target, bench, read_bytes(seed)) == expected_of(seed.filename()),
            "a seed is accepted, unless its name starts with refused_ or skipped_");
  }
}

}  // namespace
}  // namespace standoff::fuzz

int main(int argc, char** argv) try {
  const std::filesystem::path seeds = argc > 1 ? argv[1] : "tests/fuzz/seeds";
  for (const standoff::fuzz::Target& target : standoff::fuzz::all_targets()) {
    standoff::fuzz::run_seeds(target, seeds / target.name);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
