#include "games/arena/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <system_error>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

using nlohmann::json;

constexpr int kFormat = 1;
/// How every header starts; the library writes keys in alphabetical order.
constexpr std::string_view kHeaderStart = R"({"format":1,"kind":"journal")";

json encode(const Tally& tally) {
  json record{{"wins", tally.wins},       {"draws", tally.draws},
              {"losses", tally.losses},   {"forfeits", tally.forfeits},
              {"sum", tally.payoffs.sum}, {"squares", tally.payoffs.sum_of_squares}};
  if (tally.first_loss) record["first_loss"] = *tally.first_loss;
  if (tally.first_forfeit) {
    record["cause"] = tally.first_forfeit->cause;
    record["stderr"] = tally.first_forfeit->stderr_tail;
  }
  return record;
}

struct DamagedLine {};

std::uint64_t decode_count(const json& value) {
  // More than any run can play, and small enough to add up.
  constexpr double kMostCount = 1e15;
  const double count = value;
  if (count < 0 || count > kMostCount || count != std::floor(count)) throw DamagedLine();
  return static_cast<std::uint64_t>(count);
}

Tally decode_tally(const json& record) {
  Tally tally;
  tally.wins = decode_count(record.at("wins"));
  tally.draws = decode_count(record.at("draws"));
  tally.losses = decode_count(record.at("losses"));
  tally.forfeits = decode_count(record.at("forfeits"));
  const std::uint64_t games = tally.wins + tally.draws + tally.losses;
  tally.payoffs = {games, record.at("sum"), record.at("squares")};
  if (record.contains("first_loss")) tally.first_loss = decode_count(record["first_loss"]);
  if (record.contains("cause")) tally.first_forfeit = {record["cause"], record.at("stderr")};
  if (tally.forfeits > games || tally.payoffs.sum_of_squares < 0) throw DamagedLine();
  return tally;
}

Unit decode_unit(const json& record) {
  Unit unit;
  for (const json& tally : record.at("players")) unit.tallies.push_back(decode_tally(tally));
  for (const json& rounds : record.value("rounds", json::array())) {
    std::vector<std::uint64_t>& points = unit.rounds.emplace_back();
    for (const json& round : rounds) points.push_back(decode_count(round));
  }
  unit.round_payoffs = record.value("round_payoffs", unit.round_payoffs);
  return unit;
}

/// Discarded unless the line is sound JSON.
json parse_line(std::string_view line) {
  try {
    return parse_json(line, "");
  } catch (const InputError&) {
    return json::value_t::discarded;
  }
}

std::string to_line(const json& record) {
  return record.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

[[noreturn]] void refuse_damaged_line(const std::filesystem::path& path, std::size_t number) {
  throw InputError("{}:{}: this line is damaged; delete it to play that part again", path.string(),
                   number);
}

void check_header(const json& header, const RunIdentity& identity, const std::string& name) {
  require_known_json_format(header, name);
  const json ours = json::parse(to_line(identity));
  for (const auto& [key, value] : ours.items()) {
    const json theirs = header.at("run").value(key, json());
    if (theirs != value) {
      throw InputError("{} is the journal of another run: its {} is {}, not {}; use a new file",
                       name, key, theirs.dump(), value.dump());
    }
  }
}

}  // namespace

Journal::Journal(std::span<const std::filesystem::path> paths, RunIdentity identity)
    : identity_(std::move(identity)), path_(paths.front()) {
  for (const std::filesystem::path& path : paths.subspan(1)) load(path);

  require_plain_file(path_);
  file_ = Descriptor(open(path_.c_str(), O_CREAT | O_WRONLY | O_APPEND | O_CLOEXEC, 0666));
  if (!file_) {
    throw InputError("cannot write the journal '{}': {}; give another name", path_.string(),
                     std::generic_category().message(errno));
  }
  if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError("another run is writing '{}'; give each shard its own journal",
                     path_.string());
  }
  const std::size_t length = load(path_);
  if (length < file_size(path_)) resize_file(path_, length);
  if (length > file_size(path_)) write_line("\n");
  if (length == 0)
    write_line(to_line({{"kind", "journal"}, {"format", kFormat}, {"run", identity_}}));
}

std::size_t Journal::load(const std::filesystem::path& path) {
  const std::string text = read_bytes(path);
  bool has_header = false;
  std::size_t start = 0;
  for (std::size_t number = 1; start < text.size(); ++number) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    std::string_view line = trim(std::string_view(text).substr(start, end - start));
    // Joining files with `cat` puts a header straight after any line that was cut short.
    if (const std::size_t header = line.rfind(kHeaderStart); header != std::string_view::npos) {
      line.remove_prefix(header);
    }
    const json record = line.empty() ? json() : parse_line(line);
    const bool is_ours =
        has_header || kHeaderStart.starts_with(line.substr(0, kHeaderStart.size()));
    if ((record.is_discarded() || line.empty()) && end == text.size() && is_ours) break;
    start = end + 1;
    if (line.empty()) continue;
    try {
      if (record.contains("kind") && record["kind"] == "journal") {
        check_header(record, identity_, path.string());
        has_header = true;
      } else if (has_header) {
        units_.try_emplace(decode_count(record.at("unit")), decode_unit(record));
      } else {
        throw InputError("{} is not a journal; name a new file for --journal", path.string());
      }
    } catch (const json::exception&) {
      refuse_damaged_line(path, number);
    } catch (const DamagedLine&) {
      refuse_damaged_line(path, number);
    }
  }
  return has_header ? start : 0;
}

void Journal::append(std::uint64_t index, const Unit& unit) {
  json record{{"unit", index}, {"players", json::array()}};
  for (const Tally& tally : unit.tallies) record["players"].push_back(encode(tally));
  if (!unit.rounds.empty()) record["rounds"] = unit.rounds;
  if (!unit.round_payoffs.empty()) record["round_payoffs"] = unit.round_payoffs;
  write_line(to_line(record));
}

void Journal::write_line(const std::string& line) {
  const std::scoped_lock lock(mutex_);
  for (std::string_view rest = line; !rest.empty() && !write_error_;) {
    const ssize_t written = write(file_.get(), rest.data(), rest.size());
    if (written >= 0) {
      rest.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      write_error_ = {errno, std::generic_category()};
      // Should this fail too, the next run drops the part.
      std::error_code ignored;
      const std::uintmax_t length = file_size(path_, ignored);
      if (!ignored) resize_file(path_, length - (line.size() - rest.size()), ignored);
    }
  }
  if (write_error_) {
    throw std::system_error(write_error_,
                            fmt::format("cannot write the journal '{}'", path_.string()));
  }
}

}  // namespace standoff::arena
