#include "games/arena/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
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

json encode(const RecordedInputs& inputs) {
  return {{"time_limits", inputs.time_limits}, {"files", inputs.files}};
}

/// A header without `run_inputs` follows an outside bot's command with the digest of one of its
/// files.
bool names_same_bot(const std::string& theirs, const std::string& ours, const BotInputs& inputs) {
  const auto has_contents = [&](const std::string& contents) {
    return theirs == with_version(ours, contents);
  };
  return std::ranges::any_of(inputs.digests_of_words(), has_contents);
}

void check_header(const json& header, const RunIdentity& identity, const BotInputs& inputs,
                  const std::string& name) {
  require_known_json_format(header, name);
  const json ours = json::parse(to_line(identity));
  for (const auto& [key, value] : ours.items()) {
    const json theirs = header.at("run").value(key, json());
    if (theirs == value || (theirs.is_string() && names_same_bot(theirs, value, inputs))) continue;
    throw InputError("{} is the journal of another run: its {} is {}, not {}; use a new file", name,
                     key, theirs.dump(), value.dump());
  }
}

}  // namespace

std::string with_version(const std::string& spec, const std::string& version) {
  return version.empty() ? spec : spec + " with contents " + version;
}

std::optional<std::uint64_t> games_of_early_journal(std::span<const std::filesystem::path> paths) {
  for (const std::filesystem::path& path : paths) {
    require_plain_file(path);
    std::string line;
    std::getline(std::ifstream(path), line);
    const json header = parse_line(line);
    const json::json_pointer games("/run/number of games");
    if (!header.contains(games) || !header[games].is_string() || header.contains("run_inputs"))
      continue;
    return to_integer(header[games].get<std::string>());
  }
  return std::nullopt;
}

Journal::Journal(std::span<const std::filesystem::path> paths, RunIdentity identity,
                 BotInputs inputs)
    : identity_(std::move(identity)), inputs_(std::move(inputs)), path_(paths.front()) {
  std::vector<Contents> contents(1);
  for (const std::filesystem::path& path : paths.subspan(1)) contents.push_back(load(path));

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
  contents.front() = load(path_);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (!contents[index].has_units) continue;
    for (const RecordedInputs& earlier : contents[index].inputs) {
      if (const std::optional<std::string> difference = inputs_.difference_from(earlier, logs_)) {
        throw InputError("{} is the journal of another run: {}; use a new file",
                         paths[index].string(), *difference);
      }
    }
  }

  // A journal without a unit starts anew, so a bot that failed at once may be mended.
  const std::size_t length = contents.front().has_units ? contents.front().length : 0;
  if (length < file_size(path_)) resize_file(path_, length);
  if (length > file_size(path_)) write_line("\n");
  lacks_inputs_ = length > 0 && contents.front().inputs.empty();
  if (length > 0) return;
  json header{{"kind", "journal"}, {"format", kFormat}, {"run", identity_}};
  if (const auto& record = inputs_.record()) header["run_inputs"] = encode(*record);
  write_line(to_line(header));
}

Journal::Contents Journal::load(const std::filesystem::path& path) {
  Contents contents;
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
        check_header(record, identity_, inputs_, path.string());
        has_header = true;
      } else if (has_header) {
        units_.try_emplace(decode_count(record.at("unit")), decode_unit(record));
        contents.has_units = true;
        logs_.merge(record.value("logs", std::set<std::string>()));
      } else {
        throw InputError("{} is not a journal; name a new file for --journal", path.string());
      }
      if (record.contains("run_inputs")) {
        contents.inputs.push_back(
            {record["run_inputs"].at("time_limits"), record["run_inputs"].at("files")});
      }
    } catch (const json::exception&) {
      refuse_damaged_line(path, number);
    } catch (const DamagedLine&) {
      refuse_damaged_line(path, number);
    }
  }
  contents.length = start;
  return contents;
}

void Journal::append(std::uint64_t index, const Unit& unit) {
  json record{{"unit", index}, {"players", json::array()}};
  for (const Tally& tally : unit.tallies) record["players"].push_back(encode(tally));
  if (!unit.rounds.empty()) record["rounds"] = unit.rounds;
  if (!unit.round_payoffs.empty()) record["round_payoffs"] = unit.round_payoffs;
  const std::scoped_lock lock(mutex_);
  if (const std::vector<std::string> logs = inputs_.take_new_logs(); !logs.empty())
    record["logs"] = logs;
  if (const auto& inputs = inputs_.record(); inputs && std::exchange(lacks_inputs_, false))
    record["run_inputs"] = encode(*inputs);
  write_line(to_line(record));
}

void Journal::write_line(const std::string& line) {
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
