#include "reports/duel/reports.hpp"

#include <cmath>

#include "games/duel/cbeta_table.hpp"

namespace standoff::reports {
namespace {

constexpr std::size_t kWorstShown = 6;

Section form(const duel::CbetaComparison& comparison) {
  const auto curve = [](const char* formula, const duel::Saturation& fit) {
    return Table::Row{formula, fit.c, fit.beta};
  };
  std::vector<Table::Row> worst;
  for (const auto& state : comparison.values) {
    if (worst.size() == kWorstShown) break;
    worst.push_back(
        {state.ammo, state.opponent_ammo, state.truth, state.fitted, state.fitted - state.truth});
  }
  return {"cβ's form, fitted to these values by least squares",
          {Table({{"form"}, {"k or c"}, {"β"}},
                 {{"B(1,0) = k", comparison.k, {}},
                  curve("B(x,0) = 1 - c β^x", comparison.against_none),
                  curve("B(x,1) = 1 - c β^x", comparison.against_one),
                  curve("B(x,y) = 1 - c β^(x-y)", comparison.against_more)}),
           Paragraph{"Where it fits worst:"},
           Table({{"ammo"}, {"opponent_ammo"}, {"true"}, {"fitted"}, {"error"}}, worst)}};
}

Chart cbeta_chart(const duel::CbetaComparison& comparison) {
  constexpr std::size_t kSide = duel::kCbetaTopAmmo + 1;
  MixMap map{{NameAxis::counting("ammo", 0, kSide), NameAxis::counting("opponent ammo", 0, kSide)},
             {duel::kActionNames.begin(), duel::kActionNames.end()},
             "the truth",
             "cβ"};
  for (const auto& state : comparison.probabilities) {
    const auto published = duel::cbeta_probabilities(state.ammo, state.opponent_ammo);
    map.at(static_cast<std::size_t>(state.ammo), static_cast<std::size_t>(state.opponent_ammo)) = {
        state.true_mix, {published.begin(), published.end()}};
  }
  return Chart{"cβ's table against the equilibrium", map,
               "cβ was the 2017 contest's best table. It modelled the duel without a turn limit, "
               "so the truth is that game's proven equilibrium."}
      .read_as("Where a line is off its bar, cβ departs from it.");
}

}  // namespace

Section cbeta_section(const duel::CbetaComparison& comparison) {
  std::vector<Table::Row> worst;
  for (const auto& state : comparison.probabilities) {
    if (worst.size() == kWorstShown) break;
    worst.push_back({state.ammo, state.opponent_ammo, std::string(name_of(state.action)),
                     state.truth, state.published, state.published - state.truth});
  }
  return {"Where cβ's published probabilities are furthest off",
          {cbeta_chart(comparison),
           Table({{"ammo"}, {"opponent_ammo"}, {"action"}, {"true"}, {"cβ"}, {"error"}}, worst)}};
}

Data cbeta_data(const duel::CbetaComparison& comparison) {
  const auto& value = comparison.values.front();
  const auto& probability = comparison.probabilities.front();
  return Data::Object{
      {"k", comparison.k},
      {"c0", comparison.against_none.c},
      {"beta0", comparison.against_none.beta},
      {"c1", comparison.against_one.c},
      {"beta1", comparison.against_one.beta},
      {"c", comparison.against_more.c},
      {"beta", comparison.against_more.beta},
      {"largest_value_error", std::abs(value.fitted - value.truth)},
      {"largest_probability_error", std::abs(probability.published - probability.truth)}};
}

void add_cbeta_comparison(Document& document, const duel::CbetaComparison& comparison) {
  document.sections.insert(document.sections.end(), {form(comparison), cbeta_section(comparison)});
  document.data.emplace_back("cbeta_fit", cbeta_data(comparison));
}

}  // namespace standoff::reports
