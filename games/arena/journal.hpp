// A file to which each finished unit of a run is appended, so that the run can be resumed, or split
// over machines and joined. See docs/formats.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "games/arena/tally.hpp"
#include "games/common/descriptor.hpp"

namespace standoff::arena {

/// The result of a part of a run that depends on no other: a match, or an elimination tournament.
struct Unit {
  /// One for each player.
  std::vector<Tally> tallies;
  /// In an elimination tournament, each player's points in each round that it played.
  std::vector<std::vector<std::uint64_t>> rounds{};
  /// The same for payoffs, if they and not the points decided the places.
  std::vector<std::vector<double>> round_payoffs{};
};

/// Named settings that decide a run's results. A journal is continued only if all agree.
using RunIdentity = std::map<std::string, std::string>;

class Journal {
 public:
  /// Reads all `paths`, and appends to the first, which is created if need be. Throws an
  /// InputError if a file is not a journal of this run, or another process is writing to the first.
  Journal(std::span<const std::filesystem::path> paths, RunIdentity identity);

  /// By index. A unit that was recorded twice is here once.
  [[nodiscard]] const std::map<std::uint64_t, Unit>& earlier_units() const { return units_; }

  /// Safe on several threads.
  void append(std::uint64_t index, const Unit& unit);

 private:
  /// Returns the length of the whole lines: a killed writer may have left part of one more.
  std::size_t load(const std::filesystem::path& path);
  void write_line(const std::string& line);

  RunIdentity identity_;
  std::filesystem::path path_;
  Descriptor file_;
  /// After the first, nothing more is written.
  std::error_code write_error_;
  std::map<std::uint64_t, Unit> units_;
  std::mutex mutex_;
};

}  // namespace standoff::arena
