#include "games/balance/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "solvers/parallel.hpp"

namespace standoff::balance {
namespace {

mpq_class read_end(std::string_view text) {
  mpq_class number;
  if (!read_plain_number(trim(text), number))
    throw InputError("--sweep: {} must be {}", excerpt(text), number_wanted(text));
  return number;
}

std::set<std::string> names_in_use(const Balance& balance, Player seat) {
  std::set<std::string> names;
  for (const Action& action : balance.actions[seat]) {
    if (action.max_share > 0 || action.is_spare == false) names.insert(action.name);
  }
  return names;
}

/// The names of the first set that the second lacks.
std::vector<std::string> only_in(const std::set<std::string>& one,
                                 const std::set<std::string>& other) {
  std::vector<std::string> names;
  std::ranges::set_difference(one, other, std::back_inserter(names));
  return names;
}

void add_changes(Sweep& sweep, std::size_t setting, bool comes_into_use) {
  const Balance& with = sweep.balances[comes_into_use ? setting : setting - 1];
  const Balance& without = sweep.balances[comes_into_use ? setting - 1 : setting];
  Both<std::vector<std::string>> names;
  for (const Player seat : kPlayers)
    names[seat] = only_in(names_in_use(with, seat), names_in_use(without, seat));
  for (const Player seat : kPlayers) {
    for (const std::string& name : names[seat]) {
      const bool is_for_both = std::ranges::binary_search(names[other(seat)], name);
      if (is_for_both && seat == Player::Second) continue;
      sweep.changes.push_back({.setting = setting,
                               .action = name,
                               .seat = is_for_both ? std::nullopt : std::optional(seat),
                               .comes_into_use = comes_into_use});
    }
  }
}

std::optional<std::size_t> find_most_even(std::span<const Balance> balances) {
  std::vector<double> leads;
  double error = 0;
  for (const Balance& balance : balances) {
    leads.push_back(std::abs(balance.value.middle() - balance.even));
    error = std::max(error, balance.value.width());
  }
  const auto [least, most] = std::ranges::minmax(leads);
  if (most - least <= error) return std::nullopt;
  // Of settings that cannot be told apart, the first is named.
  const auto first = std::ranges::find_if(
      leads, [&, floor = least](double lead) { return lead <= floor + error; });
  return static_cast<std::size_t>(first - leads.begin());
}

}  // namespace

std::vector<Setting> read_sweep(std::string_view text) {
  constexpr int kMostSettings = 1000;
  const std::size_t equals = text.rfind('=');
  const std::string option(trim(text.substr(0, equals)));
  const std::string_view range = equals == text.npos ? "" : text.substr(equals + 1);
  const std::size_t dots = range.find("..");
  const std::size_t colon = range.find(':');
  if (option.empty() || dots == range.npos || colon < dots || range.find("...") != range.npos) {
    throw InputError(
        "--sweep must be OPTION=FROM..TO or OPTION=FROM..TO:STEP, such as hp=5..10, not {}",
        excerpt(text));
  }
  const std::string_view first = range.substr(0, dots);
  const std::string_view last = range.substr(0, colon).substr(dots + 2);
  const mpq_class from = read_end(first);
  const mpq_class to = read_end(last);
  if (from >= to) throw InputError("--sweep {}: FROM must be less than TO", text);
  mpq_class step = (to - from) / 10;
  if (to_integer(trim(first)) && to_integer(trim(last))) step = 1;
  if (colon != range.npos) step = read_end(range.substr(colon + 1));
  if (step <= 0 || step > to - from)
    throw InputError("--sweep {}: STEP must be above 0, and at most the whole range", text);
  if ((to - from) / step > kMostSettings) {
    throw InputError("--sweep {} has more than {} steps; give a larger STEP", text,
                     with_commas(kMostSettings));
  }
  std::vector<Setting> settings;
  for (mpq_class number = from; number <= to; number += step) {
    settings.push_back({.option = option,
                        .text = number.get_den() == 1 ? number.get_str()
                                                      : fmt::to_string(bimatrix::nearest(number)),
                        .number = number});
  }
  return settings;
}

Sweep sweep(std::vector<Setting> settings, const Context& context,
            const std::function<Balance(const Setting&, const Context&)>& balance_at) {
  const std::size_t count = settings.size();
  Sweep found{.settings = std::move(settings), .balances = std::vector<Balance>(count)};
  Context alone = context.part(0, 0);
  alone.threads = {1};
  // The first fault is the one that is reported, whichever thread finds one first.
  std::vector<std::optional<InputError>> faults(count);
  std::atomic<std::size_t> faulty = count;
  std::atomic<std::size_t> next = 0;
  std::atomic<int> done = 0;
  ThreadPool(context.threads).for_each(count, [&](std::size_t, std::size_t) {
    const std::size_t index = next++;
    if (index > faulty) return;
    const Setting& setting = found.settings[index];
    try {
      found.balances[index] = balance_at(setting, alone);
      found.balances[index].payoffs = {};
    } catch (const InputError& error) {
      faults[index] = InputError("--sweep at {}={}: {}", setting.option, setting.text, error.what())
                          .with_details(error.details());
      faulty = index;
    }
    context.monitor.report(++done / static_cast<double>(count));
  });
  for (const std::optional<InputError>& fault : faults) {
    if (fault) throw InputError(*fault);
  }
  for (std::size_t setting = 1; setting < count; ++setting) {
    add_changes(found, setting, true);
    add_changes(found, setting, false);
  }
  found.most_even = find_most_even(found.balances);
  return found;
}

}  // namespace standoff::balance
