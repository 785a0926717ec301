// Rows and columns at the edges of a grid that are no actions: totals, averages, pick rates,
// remarks.
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

constexpr std::string_view kTotalWords = " total totals sum summe gesamt soma suma somme ";
constexpr std::string_view kAverageWords = " mean average avg overall média moyenne ";
constexpr std::string_view kExtremeWords = " min max minimum maximum maximin minimax worst best ";

bool names_summary(const std::string& label) {
  return label == "All" || has_word(label, kTotalWords) || has_word(label, kAverageWords) ||
         has_word(label, kExtremeWords);
}

/// Many languages build their word from the Latin one, as in Zeilenminimum or mínimo.
bool hints_at_extreme(const std::string& label) {
  const std::string word = fold_case(label);
  return word.find("nim") != word.npos || word.find("xim") != word.npos;
}

/// On one side of a grid. With more lines of its own than this, a side is no chart's.
constexpr std::size_t kMostMargins = 8;

enum class Role : std::uint8_t { Action, Doubtful, Margin };

class MarginFinder {
 public:
  /// `is_told` says that the user has asked for margins to be dropped.
  MarginFinder(const Grid& grid, bool is_told) : grid_(grid), is_told_(is_told) {
    for (const Player side : kPlayers)
      places_[side] = places_among(grid.labels[side], grid.labels[other(side)]);
    for (const Player side : kPlayers) {
      is_core_[side].assign(grid.size(side), true);
      for (std::size_t line = 0; line < grid.labels[side].size(); ++line) {
        is_core_[side][line] = !names_summary(grid.labels[side][line]);
      }
    }
    // Columns may have short names of their own, with one more at the end.
    const std::size_t rows = grid.size(Player::First);
    const bool by_place = rows > 2 && places_.first.size() == rows &&
                          places_.second.size() == rows + 1 &&
                          std::ranges::count(places_.first, std::optional<std::size_t>()) ==
                              std::ssize(places_.first);
    for (std::size_t row = 0; by_place && row < rows; ++row)
      places_.first[row] = places_.second[row] = row;
    // A fighter's name may be spelt in two ways.
    for (std::size_t row = 0;
         row + 1 < std::min(places_.first.size(), places_.second.size()) && !by_place; ++row) {
      if (rows == places_.second.size() && !places_.first[row] && !places_.second[row] &&
          places_.first[row + 1])
        places_.first[row] = places_.second[row] = row;
    }
    is_chart_ = shared_names_form_chart();
    for (const Player side : kPlayers) {
      for (std::size_t line = 0; is_chart_ && line < grid.size(side); ++line) {
        if (!places_[side][line]) is_core_[side][line] = false;
      }
    }
  }

  /// Names raise a suspicion and numbers confirm it. One without the other is a doubt at most.
  [[nodiscard]] Role role_of(Player side, std::size_t line) const {
    const Names& labels = grid_.labels[side];
    const bool is_last = line + 1 == labels.size();
    const bool is_inside = line > 0 && !is_last &&
                           (is_core_[side][line] || (is_core_[side][0] && is_core_[side].back()));
    if (labels.size() < 2 || (line >= kMostMargins && line + kMostMargins < labels.size()) ||
        (is_inside && (!is_chart_ || places_[side][line])))
      return Role::Action;
    Names family;
    for (std::size_t rest = 0; rest < labels.size(); ++rest) {
      if (rest != line && is_core_[side][rest]) family.push_back(labels[rest]);
    }
    if (family.empty()) return Role::Action;
    const bool others_are_kin = are_one_family(family);
    family.push_back(labels[line]);
    const bool is_kin = are_one_family(family);
    const bool is_lone = is_chart_ && !places_[side][line];
    if (side == Player::Second && (is_last || is_lone) && !places_[side][line] &&
        holds_remarks(line))
      return Role::Margin;
    return is_kin ? Role::Action : role_by_numbers(side, line, others_are_kin);
  }

 private:
  [[nodiscard]] Role role_by_numbers(Player side, std::size_t line, bool others_are_kin) const {
    const Names& labels = grid_.labels[side];
    const bool is_last = line + 1 == labels.size();
    const bool is_lone = is_chart_ && !places_[side][line];
    const bool is_named = names_summary(labels[line]);
    const Evidence found = std::min({weigh(side, line, Commas::Thousands, false),
                                     weigh(side, line, Commas::Decimal, false),
                                     weigh(side, line, Commas::Thousands, true)});
    if (found.kind == Kind::Sum && is_named)
      return has_word(labels[line], kExtremeWords) ? Role::Doubtful : Role::Margin;
    if (found.kind == Kind::Sum &&
        (found.chance < (others_are_kin ? 0.1 : 1e-3) || (is_last && found.is_total)))
      return Role::Doubtful;
    if (found.kind == Kind::Extreme &&
        (is_named ||
         (is_last && (others_are_kin || hints_at_extreme(labels[line]) || found.chance < 1e-4))))
      return Role::Doubtful;
    // A total or an average may be weighted, and pairs cannot be checked.
    const bool is_open = found.kind == Kind::Unknown || found.kind == Kind::Between || is_told_;
    return is_lone || (is_last && side == Player::First && ends_apart()) ||
                   (is_named && is_open && !has_word(labels[line], kExtremeWords))
               ? Role::Doubtful
               : Role::Action;
  }

  /// Whether an empty line comes before the last row and nowhere else, as before a footnote.
  [[nodiscard]] bool ends_apart() const {
    const auto line = [&](std::size_t row) { return grid_.cells[row].front().line; };
    const std::size_t last = grid_.cells.size() - 1;
    return last > 1 && grid_.choices.at("layout") == "grid" &&
           line(last - 1) == line(0) + last - 1 && line(last) > line(last - 1) + 1;
  }

  /// What a line's numbers are to those beside them, the most telling first.
  enum class Kind : std::uint8_t { Sum, Extreme, Between, Other, Unknown };
  struct Evidence {
    Kind kind = Kind::Unknown;
    /// Of such a fit by luck.
    double chance = 1;
    /// Whether it is an exact sum in several places.
    bool is_total = false;
    bool operator<(const Evidence& rival) const { return kind < rival.kind; }
  };

  [[nodiscard]] std::optional<mpq_class> value_at(Player side, std::size_t line, std::size_t place,
                                                  Commas commas) const {
    const std::optional<CellResult> result =
        read_result(grid_.at(side, line, place).text, commas, CellForm::Any);
    return result ? result->payoff : std::nullopt;
  }

  [[nodiscard]] bool shared_names_form_chart() const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < places_.first.size(); ++row) {
      if (places_.first[row] && is_core_.first[row]) rows.push_back(row);
    }
    if (rows.size() < 2 ||
        rows.size() + kMostMargins <
            std::max(grid_.size(Player::First), grid_.size(Player::Second)) ||
        (rows.size() == grid_.size(Player::First) && rows.size() == grid_.size(Player::Second)))
      return false;
    const auto text_at = [&](std::size_t row, std::size_t rival) {
      return grid_.cells[row][places_.first[rival].value_or(0)].text;
    };
    // Mirror matches have no result, or all have the same one.
    const auto is_like_first = [&](std::size_t row) {
      return rows.size() > 2 && text_at(row, row) == text_at(rows[0], rows[0]);
    };
    if (std::ranges::all_of(rows, is_like_first) ||
        std::ranges::none_of(
            rows, [&](std::size_t row) { return is_meant_as_result(text_at(row, row)); }))
      return true;
    for (const auto& [commas, form] : {std::pair(Commas::Thousands, CellForm::Number),
                                       {Commas::Decimal, CellForm::Number},
                                       {Commas::Thousands, CellForm::WinsLossesDraws}}) {
      Matchups matchups;
      for (const std::size_t row : rows) {
        auto& values = matchups.emplace_back();
        for (const std::size_t rival : rows)
          values.push_back(
              read_result(text_at(row, rival), commas, form).value_or(CellResult{}).payoff);
      }
      if (even_payoff(matchups)) return true;
    }
    return false;
  }

  [[nodiscard]] bool holds_remarks(std::size_t column) const {
    const auto text = [&](const std::vector<SheetCell>& row) { return row[column].text; };
    // Numbers in a style that is not understood are no remarks.
    const auto is_remark = [](const std::string& cell) {
      return !is_no_result(cell) && cell.find_first_of("0123456789") > 1;
    };
    return grid_.cells.size() > 1 && grid_.choices.at("layout") != "list" &&
           std::ranges::none_of(grid_.cells, is_meant_as_result, text) &&
           std::ranges::any_of(grid_.cells, is_remark, text);
  }

  struct Neighbours {
    std::vector<double> values{};
    /// The one that is a mirror match, or 0.
    double mirror = 0;
    double unit = 1;
  };

  [[nodiscard]] Neighbours beside(Player side, std::size_t line, std::size_t place, Commas commas,
                                  bool against_all) const {
    Neighbours found;
    for (std::size_t rest = 0; rest < grid_.size(side); ++rest) {
      const auto value = rest != line && (against_all || is_core_[side][rest])
                             ? value_at(side, rest, place, commas)
                             : std::nullopt;
      if (!value) continue;
      found.values.push_back(value->get_d());
      found.unit = std::min(found.unit, last_unit_of(*value));
      if (!places_[side].empty() && places_[side][rest] == place) found.mirror = value->get_d();
    }
    return found;
  }

  /// Against the lines that raise no suspicion or, since an action may be called Max, against all.
  [[nodiscard]] Evidence weigh(Player side, std::size_t line, Commas commas,
                               bool against_all) const {
    // The sum, the mean, the mean without the mirror match, the least and the greatest.
    std::array<bool, 5> fits{true, true, true, true, true};
    bool is_between = true;
    Evidence found;
    for (std::size_t place = 0; place < grid_.size(other(side)); ++place) {
      const std::optional<mpq_class> own = value_at(side, line, place, commas);
      if (!own || !is_core_[other(side)][place]) continue;
      const auto [values, mirror, finest] = beside(side, line, place, commas, against_all);
      const double unit = std::min(finest, last_unit_of(*own));
      if (values.empty()) continue;
      const double x = own->get_d();
      const auto count = static_cast<double>(values.size());
      const double sum = std::accumulate(values.begin(), values.end(), 0.0);
      const auto [least, most] = std::ranges::minmax(values);
      // Whole numbers are taken as exact, and others as rounded.
      const double slack = unit < 1 ? 0.51 * unit : 0;
      const double shown =
          is_core_[side][line] ? slack : 0.51 * std::min(last_unit_of(*own), 10 * unit);
      const std::array misses{
          std::abs(x - sum) - count * slack, std::abs(x - sum / count) - slack - shown,
          std::abs(x - (sum - mirror) / std::max(1.0, count - (mirror != 0 ? 1 : 0))) - slack -
              shown,
          std::abs(x - least), std::abs(x - most)};
      for (std::size_t kind = 0; kind < fits.size(); ++kind)
        fits[kind] &= misses[kind] <= 1e-9 * unit;
      is_between &= least <= x && x <= most;
      found.is_total = fits[0] && found.kind == Kind::Sum && count > 1 && least != 0 && most != 0;
      found.chance *= count < 2
                          ? 1
                          : std::min(1.0, (unit + 2 * count * slack) /
                                              (unit + std::max(x, most) - std::min(x, least)));
      const std::array holds{fits[0] || fits[1] || fits[2], fits[3] || fits[4], is_between};
      found.kind = static_cast<Kind>(std::ranges::find(holds, true) - holds.begin());
      if (found.kind == Kind::Other) break;
    }
    return found;
  }

  /// The value of the last decimal that a number needs.
  static double last_unit_of(mpq_class number) {
    double unit = 1;
    for (; number.get_den() != 1 && unit > 1e-12; number *= 10) unit /= 10;
    return unit;
  }

  const Grid& grid_;
  bool is_told_;
  Both<std::vector<std::optional<std::size_t>>> places_;
  /// The lines whose names raise no suspicion.
  Both<std::vector<bool>> is_core_;
  bool is_chart_ = false;
};

}  // namespace

Grids without_margins(Grid grid, const Choices& told) {
  Both<std::vector<Role>> roles;
  bool has_doubt = false;
  const MarginFinder finder(grid, choice_of(told, "margins") == "drop");
  for (const Player side : kPlayers) {
    for (std::size_t line = 0; line < grid.size(side); ++line) {
      const bool is_asked = choice_of(told, "margins") != "keep";
      has_doubt |= roles[side].emplace_back(is_asked ? finder.role_of(side, line) : Role::Action) ==
                   Role::Doubtful;
    }
  }
  const auto without = [&](Grid whole, Role least) {
    for (const Player side : kPlayers) {
      for (std::size_t line = 0; line < roles[side].size(); ++line) {
        if (roles[side][line] < least) continue;
        whole.notes.push_back(fmt::format("The {} {} is no action, and was left out.",
                                          side == Player::First ? "row" : "column",
                                          excerpt(whole.labels[side][line])));
      }
      whole.keep(side, [&](std::size_t line) { return roles[side][line] < least; });
    }
    if (has_doubt) whole.choices["margins"] = least == Role::Doubtful ? "drop" : "keep";
    return whole;
  };
  Grids grids;
  if (has_doubt) grids.push_back(without(grid, Role::Doubtful));
  grids.push_back(without(std::move(grid), Role::Margin));
  return grids;
}

}  // namespace standoff::matrix_game
