#include "games/arena/run.hpp"

#include <algorithm>
#include <atomic>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"

namespace standoff::arena {
namespace {

/// A person can play only one game at a time.
Threads threads_for(std::span<const Entrant> entrants, Threads wanted) {
  return std::ranges::count(entrants, Pace::Person, &Entrant::pace) > 0 ? Threads{1} : wanted;
}

}  // namespace

Run::Run(const Game& game, std::span<const Entrant> entrants, const RunSettings& settings,
         std::string schedule, std::uint64_t unit_count)
    : settings_(settings),
      pool_(threads_for(entrants, settings.context.threads)),
      coverage_{.units = unit_count} {
  constexpr double kBytesPerUnit = 1000;
  const auto count = static_cast<double>(unit_count);
  require_memory(fmt::format("a run of {} parts", describe_count(count)), count * kBytesPerUnit,
                 "ask for fewer matches or repeats");
  if (settings.journals.empty()) return;

  RunIdentity identity{{"schedule", std::move(schedule)},
                       {"game", with_version(game.facts().spec, game.facts().version)},
                       {"seed", std::to_string(settings.context.seed)},
                       {"number of games", std::to_string(settings.games)},
                       {"number of agents", std::to_string(entrants.size())}};
  for (std::size_t place = 0; place < entrants.size(); ++place) {
    const Entrant& entrant = entrants[place];
    identity[fmt::format("agent {}", place + 1)] = with_version(entrant.spec, entrant.version);
  }
  journal_.emplace(settings.journals, std::move(identity), BotInputs(entrants, settings.journals));
}

void Run::advance(std::uint64_t end, const Player& play, const Check& fits) {
  std::vector<std::uint64_t> missing;
  for (std::uint64_t index = units_.size(); index < end; ++index) {
    units_.emplace_back();
    if (journal_ && journal_->earlier_units().contains(index)) {
      units_.back() = journal_->earlier_units().at(index);
      if (!fits(units_.back())) {
        throw InputError("unit {} of the journal does not fit this run; delete its line", index);
      }
      ++coverage_.from_journals;
    } else if (index % settings_.shard.count == settings_.shard.index) {
      missing.push_back(index);
    }
  }

  // Units are taken in order, so that progress is steady and a journal fills from the front.
  const double share =
      static_cast<double>(settings_.shard.count) / static_cast<double>(coverage_.units);
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  struct Abandoned {};
  pool_.for_each(std::min(pool_.size(), missing.size()), [&](std::size_t, std::size_t) {
    for (std::size_t place = next++; place < missing.size() && !failed; place = next++) {
      const std::uint64_t index = missing[place];
      const double start = static_cast<double>(index) / static_cast<double>(coverage_.units);
      try {
        units_[index] = play(index, Monitor([&](double done) {
                               if (failed) throw Abandoned();
                               settings_.context.monitor.report(start + done * share);
                             }));
        if (journal_) journal_->append(index, units_[index]);
      } catch (const Abandoned&) {
        return;
      } catch (...) {
        failed = true;
        throw;
      }
    }
  });
  coverage_.played += missing.size();
}

std::uint64_t Run::count_from_journals(std::uint64_t end) const {
  if (!journal_) return 0;
  const auto& earlier = journal_->earlier_units();
  return static_cast<std::uint64_t>(std::distance(earlier.begin(), earlier.lower_bound(end)));
}

bool is_match(const Unit& unit, std::size_t players, std::uint64_t games) {
  return unit.tallies.size() == players &&
         std::ranges::all_of(unit.tallies,
                             [&](const Tally& tally) { return tally.payoffs.count == games; });
}

}  // namespace standoff::arena
