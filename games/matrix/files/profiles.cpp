// The layout for three or more players.
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include <numeric>
#include <set>
#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

/// Payoffs that share a last cell, as in (3, 1, 2), get a cell each.
CsvRow with_payoffs_apart(CsvRow row) {
  std::string last = row.cells.back();
  std::erase_if(last, [](char letter) {
    return std::string_view("()[]").find(letter) != std::string_view::npos;
  });
  const Names parts = split(last, last.find(';') == last.npos ? ',' : ';');
  if (parts.size() < 3 || parts.size() + 1 != row.cells.size()) return row;
  row.cells.pop_back();
  for (const std::string& part : parts) row.cells.emplace_back(trim(part));
  return row;
}

class ProfileList {
 public:
  explicit ProfileList(const Sheet& sheet) : sheet_(sheet) {
    for (const CsvRow& row : sheet.rows) {
      CsvRow line = with_payoffs_apart(row);
      const bool is_line = line.cells.size() >= 6 &&
                           std::ranges::any_of(std::span(line.cells).last(3), is_meant_as_payoff);
      if (is_line || (!lines_.empty() && line.cells.size() > 1)) {
        lines_.push_back(std::move(line));
      } else if (lines_.empty()) {
        (line.cells.size() == 1 ? title_ : header_) = line.cells;
      }
    }
    std::vector<std::size_t> widths;
    for (const CsvRow& line : lines_) widths.push_back(line.cells.size());
    std::ranges::sort(widths);
    if (!widths.empty() && widths[widths.size() / 2] % 2 == 0)
      players_ = widths[widths.size() / 2] / 2;
    find_actions();
  }

  /// It has the shape if its lines run through most of the outcomes.
  [[nodiscard]] bool fits() const {
    if (players_ < 3) return false;
    if (choice_of(sheet_.told, "layout") == "profiles") return true;
    double outcomes = 1;
    for (const Names& names : labels_) outcomes *= static_cast<double>(names.size());
    const auto lines = static_cast<double>(lines_.size());
    const auto counts_games = [](const std::string& heading) {
      return has_word(heading, " wins losses draws games ");
    };
    if (std::ranges::any_of(header_, counts_games) ||
        std::ranges::any_of(labels_, [](const Names& names) { return names.size() < 2; }))
      return false;
    if (has_named_actions()) return 2 * lines > outcomes;
    if (lines != outcomes || !are_all_different()) return false;
    if (has_telling_header()) return true;
    throw InputError(
        "{0} is ambiguous: it may hold a game of {1} players with a line for each outcome (name it "
        "{0}:layout=profiles), or a grid of {2} × {3} payoffs (name it {0}:layout=grid)",
        sheet_.file, players_, lines_.size(), 2 * players_);
  }

  [[nodiscard]] StrategicGame read() const {
    std::vector<std::size_t> counts;
    std::vector<Names> actions;
    Names players;
    for (const Names& names : labels_) {
      counts.push_back(names.size());
      actions.push_back(name_actions(names, names.size()));
      const std::string heading =
          players.size() < header_.size() ? clean_label(header_[players.size()]) : "";
      players.push_back(heading.empty() ? fmt::format("Player {}", players.size() + 1) : heading);
    }
    require_room(sheet_.file, counts);
    normal_form::Game model(counts);
    const std::vector<std::size_t> columns = payoff_columns();
    std::vector<std::size_t> line_of(model.outcomes());
    for (const CsvRow& line : lines_) {
      if (line.cells.size() != 2 * players_) {
        throw InputError("{}, line {} has {} cells; give it {} actions and then {} payoffs",
                         sheet_.file, line.line, line.cells.size(), players_, players_);
      }
      const std::size_t outcome = model.outcome_of(actions_in(line));
      if (const std::size_t earlier = std::exchange(line_of[outcome], line.line))
        throw InputError("{}, line {} has the same actions as line {}; keep one", sheet_.file,
                         line.line, earlier);
      for (std::size_t player = 0; player < players_; ++player)
        read_payoff(line, columns[player], model.payoff(player, outcome));
    }
    if (const auto gap = std::ranges::find(line_of, 0); gap != line_of.end()) {
      Names missing;
      for (const Names& names : actions)
        missing.push_back(names[model.action_in(static_cast<std::size_t>(gap - line_of.begin()),
                                                missing.size())]);
      throw InputError("{} has no line for {}; add it", sheet_.file, fmt::join(missing, ", "));
    }
    const std::string read_as = fmt::format(
        "a list of outcomes: {} actions, with a payoff for each player", shape_of(actions));
    return {std::move(model), std::move(actions), name_actions(players, players_),
            title_.empty() ? "" : clean_label(title_.front()), read_as};
  }

 private:
  void find_actions() {
    labels_.resize(players_);
    places_.resize(players_);
    for (const CsvRow& line : lines_) {
      for (std::size_t player = 0; player < players_; ++player) {
        if (places_[player]
                .try_emplace(std::string(line.cell(player)), labels_[player].size())
                .second)
          labels_[player].emplace_back(line.cell(player));
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> actions_in(const CsvRow& line) const {
    std::vector<std::size_t> actions;
    for (const auto& places : places_)
      actions.push_back(places.at(std::string(line.cell(actions.size()))));
    return actions;
  }

  [[nodiscard]] bool are_all_different() const {
    std::set<std::vector<std::size_t>> seen;
    return std::ranges::all_of(
        lines_, [&](const CsvRow& line) { return seen.insert(actions_in(line)).second; });
  }

  /// A grid has words in its first column only.
  [[nodiscard]] bool has_named_actions() const {
    return std::any_of(labels_.begin() + 1, labels_.end(), [](const Names& names) {
      return std::ranges::none_of(names, is_meant_as_result) &&
             std::ranges::none_of(names, is_no_result);
    });
  }

  [[nodiscard]] bool has_telling_header() const {
    return header_.size() > players_ &&
           (has_word(header_[players_], " payoff payoffs utility u profit ") ||
            header_[players_].find(header_.front()) != std::string::npos);
  }

  /// In the order of the players, unless their headings name them in another.
  [[nodiscard]] std::vector<std::size_t> payoff_columns() const {
    std::vector<std::size_t> in_order(players_);
    std::iota(in_order.begin(), in_order.end(), players_);
    std::vector<std::size_t> by_name;
    for (std::size_t player = 0; header_.size() == 2 * players_ && player < players_; ++player) {
      std::ranges::copy_if(in_order, std::back_inserter(by_name), [&](std::size_t column) {
        const std::string name = fold_case(header_[player]);
        return fold_case(header_[column]) == name || has_word(header_[column], ' ' + name + ' ');
      });
      if (by_name.size() != player + 1) return in_order;
    }
    return std::ranges::is_permutation(by_name, in_order) ? by_name : in_order;
  }

  void read_payoff(const CsvRow& line, std::size_t column, mpq_class& payoff) const {
    const std::string& text = line.cells[column];
    const bool has_flag = sheet_.told.contains("decimal");
    if ((has_flag && read_shown_number(text, Commas::Decimal, payoff)) ||
        read_shown_number(text, Commas::Absent, payoff))
      return;
    throw InputError("{}, line {}, column {}: {} is no payoff; write {}{}", sheet_.file, line.line,
                     column + 1, excerpt(text), number_wanted(text),
                     !has_flag && text.find(',') != text.npos ? ", or add --decimal-comma" : "");
  }

  const Sheet& sheet_;
  Names title_;
  Names header_;
  std::vector<CsvRow> lines_;
  std::size_t players_ = 0;
  /// By player, in the order in which they first appear.
  std::vector<Names> labels_;
  std::vector<std::map<std::string, std::size_t>> places_;
};

}  // namespace

std::optional<StrategicGame> as_profiles(const Sheet& sheet) {
  const ProfileList list(sheet);
  return list.fits() ? std::optional(list.read()) : std::nullopt;
}

}  // namespace standoff::matrix_game
