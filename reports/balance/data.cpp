// A game's balance as JSON and CSV.
#include <array>
#include <cmath>

#include "reports/balance/parts.hpp"
#include "reports/figures.hpp"
#include "reports/matrix/parts.hpp"

namespace standoff::reports::balance_parts {
namespace {

const char* name_of(Verdict verdict) {
  constexpr std::array kNames{"needed", "optional", "spare", "uncertain", "dead", "unreached"};
  return kNames[static_cast<std::size_t>(verdict)];
}

Data dominator_data(const Action& action) {
  const auto& mix = action.dominated_by;
  if (mix.empty()) return {};
  if (mix.size() == 1) return mix.front().first;
  return Data::Object(mix.begin(), mix.end());
}

Data action_data(const Balance& balance, Player seat, const Action& action) {
  Data::Object data{{"seat", seat_number(seat)},
                    {"action", action.name},
                    {"verdict", name_of(action.verdict())},
                    {"share", action.share},
                    {"min_share", action.min_share},
                    {"max_share", action.max_share},
                    {"shortfall", action.shortfall},
                    {"dominated_by", dominator_data(action)}};
  if (action.uses) {
    data.emplace_back("uses_per_game", *action.uses);
    data.emplace_back(
        balance.kind == Balance::Kind::Keys ? "nearest_key" : "nearest_state",
        action.shortfall > 0 && std::isfinite(action.shortfall) ? Data(action.nearest) : Data());
  }
  if (balance.kind == Balance::Kind::States) data.emplace_back("tied_share", action.tied_share);
  if (action.chances) {
    data.emplace_back("chance_used", action.chances->used);
    data.emplace_back("share_interval", interval_data(action.chances->share));
  }
  return data;
}

Cell finite_cell(std::optional<double> number) {
  return number && std::isfinite(*number) ? Cell(*number) : Cell();
}

/// Each row starts with `lead`.
void add_rows(std::vector<Table::Row>& rows, const Balance& balance, const Table::Row& lead) {
  for (const Player seat : balance::kPlayers) {
    for (const Action& action : balance.actions[seat]) {
      Table::Row& row = rows.emplace_back(lead);
      row.insert(row.end(),
                 {seat_number(seat), action.name, name_of(action.verdict()), action.share,
                  finite_cell(action.min_share), action.max_share, finite_cell(action.shortfall),
                  matrix_parts::picks_in_words(action.dominated_by)});
      if (action.uses) row.insert(row.end(), {finite_cell(action.uses), action.nearest});
      if (const auto& chances = action.chances)
        row.insert(row.end(), {chances->used, chances->share.lower, chances->share.upper});
    }
  }
}

}  // namespace

Data actions_data(const Balance& balance) {
  Data::Array actions;
  for (const Player seat : balance::kPlayers) {
    for (const Action& action : balance.actions[seat])
      actions.push_back(action_data(balance, seat, action));
  }
  return actions;
}

void add_sweep_data(Data::Object& data, const balance::Sweep& sweep) {
  const auto setting_data = [&](std::size_t index) -> Data {
    const mpq_class& number = sweep.settings[index].number;
    if (number.get_den() == 1 && number.get_num().fits_slong_p()) return number.get_num().get_si();
    return bimatrix::nearest(number);
  };
  Data::Array settings;
  for (const Balance& balance : sweep.balances) {
    settings.emplace_back(Data::Object{{"setting", setting_data(settings.size())},
                                       {"value", bimatrix::simplest_within(balance.value)},
                                       {"lower", balance.value.lower},
                                       {"upper", balance.value.upper},
                                       {"actions", actions_data(balance)}});
  }
  Data::Array changes;
  for (const auto& [setting, action, seat, comes_into_use] : sweep.changes) {
    changes.emplace_back(Data::Object{{"setting", setting_data(setting)},
                                      {"action", action},
                                      {"seat", seat ? Data(seat_number(*seat)) : Data()},
                                      {"in_use", comes_into_use}});
  }
  data.insert(data.end(),
              {{"option", sweep.settings.front().option},
               {"sweep", std::move(settings)},
               {"changes", std::move(changes)},
               {"most_even", sweep.most_even ? setting_data(*sweep.most_even) : Data()}});
}

Table actions_table(const Balance& balance, const std::optional<balance::Sweep>& sweep) {
  std::vector<Column> columns{{"seat"},      {"action"},    {"verdict"},   {"share"},
                              {"min_share"}, {"max_share"}, {"shortfall"}, {"dominated_by"}};
  if (balance.kind != Balance::Kind::Matrix) {
    columns.push_back({"uses_per_game"});
    columns.push_back({balance.kind == Balance::Kind::Keys ? "nearest_key" : "nearest_state"});
  }
  std::vector<Table::Row> rows;
  if (sweep) {
    columns.insert(columns.begin(), {{"setting"}, {"value"}});
    for (std::size_t index = 0; const Balance& own : sweep->balances) {
      add_rows(rows, own,
               {bimatrix::nearest(sweep->settings[index++].number),
                bimatrix::simplest_within(own.value)});
    }
  } else {
    if (balance.resampling)
      columns.insert(columns.end(), {{"chance_used"}, {"share_lower"}, {"share_upper"}});
    add_rows(rows, balance, {});
  }
  return {std::move(columns), std::move(rows)};
}

}  // namespace standoff::reports::balance_parts
