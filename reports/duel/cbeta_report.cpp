#include "reports/duel/cbeta_report.hpp"

#include <cmath>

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

Section published_table(const duel::CbetaComparison& comparison) {
  std::vector<Table::Row> worst;
  for (const auto& state : comparison.probabilities) {
    if (worst.size() == kWorstShown) break;
    worst.push_back({state.ammo, state.opponent_ammo, std::string(name_of(state.action)),
                     state.truth, state.published, state.published - state.truth});
  }
  return {"Where cβ's published probabilities are furthest off",
          {Table({{"ammo"}, {"opponent_ammo"}, {"action"}, {"true"}, {"cβ"}, {"error"}}, worst)}};
}

}  // namespace

void add_cbeta_comparison(Document& document, const duel::CbetaComparison& comparison) {
  document.sections.push_back(form(comparison));
  document.sections.push_back(published_table(comparison));
  const auto& value = comparison.values.front();
  const auto& probability = comparison.probabilities.front();
  document.data.emplace_back(
      "cbeta_fit", Data::Object{{"k", comparison.k},
                                {"c0", comparison.against_none.c},
                                {"beta0", comparison.against_none.beta},
                                {"c1", comparison.against_one.c},
                                {"beta1", comparison.against_one.beta},
                                {"c", comparison.against_more.c},
                                {"beta", comparison.against_more.beta},
                                {"largest_value_error", std::abs(value.fitted - value.truth)},
                                {"largest_probability_error",
                                 std::abs(probability.published - probability.truth)}});
}

}  // namespace standoff::reports
