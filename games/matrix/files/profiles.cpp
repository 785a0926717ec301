// The layout for three or more players.
#include <fmt/format.h>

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

/// Payoffs in brackets, as in (3, 1, 2), get a cell each, whether or not they were in quotes.
CsvRow with_payoffs_apart(CsvRow row) {
  const auto without_brackets = [](std::string text) {
    std::erase_if(text, [](char letter) { return std::ranges::count("()[]", letter) > 0; });
    return text;
  };
  const std::string last = without_brackets(row.cells.back());
  const Names parts = split(last, last.find(';') == last.npos ? ',' : ';');
  if (parts.size() >= 3 && parts.size() + 1 == row.cells.size()) {
    row.cells.pop_back();
    for (const std::string& part : parts) row.cells.emplace_back(trim(part));
  } else if (std::string& first = row.cells[row.cells.size() / 2];
             first.starts_with('(') && !first.ends_with(')') && row.cells.back().ends_with(')')) {
    first = without_brackets(first);
    row.cells.back() = last;
  }
  return row;
}

/// What tells the names apart: they lose the start and the end that they share, and their case.
Names cores_of(std::span<const std::string> names) {
  Names cores;
  std::ranges::transform(names, std::back_inserter(cores), fold_case);
  for (int side = 0; side < 2; ++side) {
    while (std::ranges::all_of(cores, [&](const std::string& core) {
      return !core.empty() && core.back() == cores.front().back();
    })) {
      for (std::string& core : cores) core.pop_back();
    }
    for (std::string& core : cores) std::ranges::reverse(core);
  }
  return cores;
}

/// Whether the heading has the whole name, with no letter or digit beside it.
bool mentions(const std::string& heading, const std::string& name) {
  const auto spaced = [](const std::string& text) {
    std::string words = ' ' + fold_case(text) + ' ';
    std::ranges::replace_if(
        words, [](unsigned char letter) { return std::ispunct(letter) != 0; }, ' ');
    return words;
  };
  return spaced(heading).find(spaced(name)) != std::string::npos;
}

class ProfileList {
 public:
  explicit ProfileList(const Sheet& sheet) : sheet_(sheet) {
    for (const CsvRow& row : sheet.rows) {
      CsvRow line = with_payoffs_apart(row);
      const bool is_line = line.cells.size() >= 6 &&
                           std::ranges::any_of(std::span(line.cells).last(3), is_meant_as_payoff);
      if (is_line || (!lines_.empty() && line.cells.size() > 3)) {
        lines_.push_back(std::move(line));
      } else if (lines_.empty()) {
        (line.cells.size() == 1 ? title_ : header_) = line.cells;
      }
    }
    drop_margins();
    if (width() % 2 == 0) players_ = width() / 2;
    take_numbered_header();
    find_actions();
  }

  enum class Fit : std::uint8_t { No, Maybe, Yes };

  /// Unless its header says so, it has the shape if its lines run through most of the outcomes.
  [[nodiscard]] Fit fit() const {
    if (players_ < 3) return Fit::No;
    if (choice_of(sheet_.told, "layout") == "profiles") return Fit::Yes;
    if (has_payoff_headings()) return Fit::Yes;
    double outcomes = 1;
    for (const Names& names : labels_) outcomes *= static_cast<double>(names.size());
    const auto lines = static_cast<double>(lines_.size());
    const bool is_whole = lines == outcomes && lines > 2 && are_all_different();
    if (is_whole && has_players_in_headings()) return Fit::Yes;
    const auto counts_games = [](const std::string& heading) {
      return has_word(heading, " wins losses draws games ");
    };
    if (std::ranges::any_of(payoff_headings(), counts_games) ||
        std::ranges::any_of(labels_, [](const Names& names) { return names.size() < 2; }))
      return Fit::No;
    if (has_named_actions()) return 2 * lines > outcomes ? Fit::Yes : Fit::No;
    if (!is_whole) return Fit::No;
    return !payoff_headings().empty() && has_word(payoff_headings().front(), " u ") ? Fit::Yes
                                                                                    : Fit::Maybe;
  }

  [[noreturn]] void ask() const {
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
      throw InputError("{} has no line for {}; add it", sheet_.file, joined(missing, ", "));
    }
    const std::string read_as = fmt::format(
        "a list of outcomes: {} actions, with a payoff for each player", shape_of(actions));
    return {std::move(model), std::move(actions), name_actions(players, players_),
            title_.empty() ? "" : clean_label(title_.front()), read_as};
  }

 private:
  /// That of most lines.
  [[nodiscard]] std::size_t width() const {
    std::vector<std::size_t> widths;
    for (const CsvRow& line : lines_) widths.push_back(line.cells.size());
    std::ranges::sort(widths);
    return widths.empty() ? 0 : widths[widths.size() / 2];
  }

  /// A last column of totals, and the nameless first one in which pandas numbers the lines.
  void drop_margins() {
    if (header_.size() < 7 || header_.size() != width()) return;
    if (has_word(header_.back(), " total sum welfare ")) {
      for (CsvRow& line : lines_)
        line.cells.resize(std::min(line.cells.size(), header_.size() - 1));
      header_.pop_back();
    }
    const auto is_numbered = [](const CsvRow& line) { return is_meant_as_payoff(line.cells[0]); };
    if (header_.size() % 2 == 0 || !header_[0].empty() || !std::ranges::all_of(lines_, is_numbered))
      return;
    header_.erase(header_.begin());
    for (CsvRow& line : lines_) line.cells.erase(line.cells.begin());
  }

  /// A header such as A,B,C,1,2,3 looks like a line, but none of its actions comes again.
  void take_numbered_header() {
    if (!header_.empty() || lines_.size() < 3) return;
    for (std::size_t player = 0; player < players_; ++player) {
      const auto is_same = [&](const CsvRow& line) {
        return line.cell(player) == lines_.front().cell(player);
      };
      if (is_meant_as_payoff(std::string(lines_.front().cell(player))) ||
          std::ranges::count_if(lines_, is_same) > 1)
        return;
    }
    header_ = lines_.front().cells;
    lines_.erase(lines_.begin());
  }

  void find_actions() {
    labels_.resize(players_);
    places_.resize(players_);
    const CsvRow* above = nullptr;
    for (CsvRow& line : lines_) {
      // Merged cells are saved as the first of them, and empty ones below.
      for (std::size_t player = 0; above != nullptr && player + 1 < players_ &&
                                   player < line.cells.size() && line.cells[player].empty();
           ++player)
        line.cells[player] = above->cell(player);
      above = &line;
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

  [[nodiscard]] std::span<const std::string> payoff_headings() const {
    return std::span(header_).subspan(std::min(players_, header_.size()));
  }

  /// Whether the columns of payoffs, and they alone, are headed as such.
  [[nodiscard]] bool has_payoff_headings() const {
    const auto is_payoff = [](const std::string& heading) {
      return has_word(heading, " payoff payoffs utility profit ");
    };
    return !payoff_headings().empty() && std::ranges::all_of(payoff_headings(), is_payoff) &&
           std::ranges::none_of(std::span(header_).first(players_), is_payoff);
  }

  [[nodiscard]] bool has_players_in_headings() const {
    return header_.size() == 2 * players_ &&
           std::ranges::all_of(std::span(header_).first(players_), [&](const std::string& name) {
             return !name.empty() &&
                    std::ranges::any_of(payoff_headings(), [&](const std::string& heading) {
                      return heading.find(name) != std::string::npos;
                    });
           });
  }

  /// In the order of the players, unless their headings name or number them in another.
  [[nodiscard]] std::vector<std::size_t> payoff_columns() const {
    std::vector<std::size_t> in_order(players_);
    std::iota(in_order.begin(), in_order.end(), players_);
    if (header_.size() != 2 * players_) return in_order;
    const Names names = cores_of(std::span(header_).first(players_));
    const Names headings = cores_of(payoff_headings());
    using Belongs = std::function<bool(std::size_t player, std::size_t place)>;
    const std::array<Belongs, 3> rules{
        [&](auto player, auto place) { return headings[place] == names[player]; },
        [&](auto player, auto place) {
          return mentions(payoff_headings()[place], header_[player]);
        },
        [&](auto player, auto place) { return headings[place] == std::to_string(player + 1); }};
    for (const Belongs& belongs : rules) {
      std::vector<std::size_t> columns;
      for (std::size_t player = 0; player < players_ && columns.size() == player; ++player) {
        std::ranges::copy_if(in_order, std::back_inserter(columns), [&](std::size_t column) {
          return belongs(player, column - players_);
        });
      }
      if (std::ranges::is_permutation(columns, in_order)) return columns;
    }
    return in_order;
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
  const ProfileList::Fit fit = list.fit();
  if (fit == ProfileList::Fit::Maybe) list.ask();
  return fit == ProfileList::Fit::Yes ? std::optional(list.read()) : std::nullopt;
}

}  // namespace standoff::matrix_game
