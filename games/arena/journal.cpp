#include "games/arena/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <nlohmann/json.hpp>
#include <system_error>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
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

Tally decode_tally(const json& record) {
  Tally tally{record.at("wins"),
              record.at("draws"),
              record.at("losses"),
              record.at("forfeits"),
              {},
              {},
              {}};
  tally.payoffs = {tally.wins + tally.draws + tally.losses, record.at("sum"), record.at("squares")};
  if (record.contains("first_loss")) tally.first_loss = record["first_loss"];
  if (record.contains("cause")) tally.first_forfeit = {record["cause"], record.at("stderr")};
  return tally;
}

Unit decode_unit(const json& record) {
  Unit unit{{}, record.value("rounds", decltype(Unit::rounds)())};
  for (const json& tally : record.at("players")) unit.tallies.push_back(decode_tally(tally));
  return unit;
}

std::string to_line(const json& record) {
  return record.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

void check_header(const json& header, const RunIdentity& identity, const std::string& name) {
  if (header.at("format") != kFormat) {
    throw InputError("{} has format {}, which needs a newer standoff", name,
                     header["format"].dump());
  }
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

  file_ = Descriptor(open(path_.c_str(), O_CREAT | O_WRONLY | O_APPEND | O_CLOEXEC, 0666));
  if (!file_) {
    throw InputError("cannot write the journal '{}': {}", path_.string(),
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
    const json record = json::parse(line, nullptr, false);
    const bool is_ours =
        has_header || kHeaderStart.starts_with(line.substr(0, kHeaderStart.size()));
    if (record.is_discarded() && end == text.size() && is_ours) break;
    start = end + 1;
    if (line.empty()) continue;
    try {
      if (record.is_object() && record.value("kind", "") == "journal") {
        check_header(record, identity_, path.string());
        has_header = true;
      } else if (has_header) {
        units_.try_emplace(record.at("unit"), decode_unit(record));
      } else {
        throw InputError("{} is not a journal; name a new file for --journal", path.string());
      }
    } catch (const json::exception&) {
      throw InputError("{}:{}: this line is damaged; delete it to play that part again",
                       path.string(), number);
    }
  }
  return has_header ? start : 0;
}

void Journal::append(std::uint64_t index, const Unit& unit) {
  json record{{"unit", index}, {"players", json::array()}};
  for (const Tally& tally : unit.tallies) record["players"].push_back(encode(tally));
  if (!unit.rounds.empty()) record["rounds"] = unit.rounds;
  write_line(to_line(record));
}

void Journal::write_line(const std::string& line) {
  const std::scoped_lock lock(mutex_);
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = write(file_.get(), rest.data(), rest.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) {
      const int error = errno;
      file_ = {};  // Nothing may follow a line that was cut short.
      throw std::system_error(error, std::generic_category(), "cannot write " + path_.string());
    }
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
}

}  // namespace standoff::arena
