#include "reports/matrix/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports::matrix_parts {

using bimatrix::nearest;

Data number_data(const mpq_class& number, Notation notation) {
  return notation == Notation::Fraction ? Data(number.get_str()) : Data(nearest(number));
}

Data number_data(const Bracket& number, Notation notation) {
  return number.is_exact() ? number_data(number.lower, notation) : Data(number.estimate());
}

Data strategy_data(const MatrixGame& game, Player seat, const Strategy& strategy,
                   Notation notation) {
  return strategy_data(game.actions[seat], strategy, notation);
}

Data strategy_data(std::span<const std::string> names, const Strategy& strategy,
                   Notation notation) {
  Data::Object chances;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    chances.emplace_back(names[action], number_data(strategy[action], notation));
  }
  return chances;
}

std::string short_fraction(const mpq_class& number) {
  constexpr std::size_t kMostDigits = 24;
  const std::size_t digits =
      mpz_sizeinbase(number.get_num_mpz_t(), 10) + mpz_sizeinbase(number.get_den_mpz_t(), 10);
  return digits <= kMostDigits ? number.get_str() : "";
}

std::string describe(const mpq_class& number) {
  const std::string fraction = short_fraction(number);
  return fraction.empty() ? fmt::format("≈{:.6g}", nearest(number)) : fraction;
}

std::string describe(const MatrixGame& game, Player seat, const Strategy& strategy) {
  return describe(game.actions[seat], strategy);
}

std::string describe(std::span<const std::string> names, const Strategy& strategy) {
  std::vector<std::string> parts;
  for (std::size_t action = 0; action < strategy.size(); ++action) {
    const std::string& name = names[action];
    if (strategy[action] == 1) return name;
    if (strategy[action] > 0) parts.push_back(name + ": " + describe(strategy[action]));
  }
  return joined(parts, ", ");
}

std::string some_names(std::vector<std::string> names) {
  constexpr std::size_t kMostNamed = 7;
  if (const std::size_t count = names.size(); count > kMostNamed) {
    names.resize(kMostNamed - 1);
    names.push_back(with_commas(count - names.size()) + " more");
  }
  return list_words(names, "and");
}

std::string picks_in_words(std::vector<std::pair<std::string, double>> shares) {
  std::erase_if(shares, [](const auto& pick) { return pick.second <= 0; });
  if (shares.size() == 1) return shares.front().first;
  // Shares that differ only by rounding keep their order.
  rank_by(shares, [](const auto& pick) { return std::round(pick.second * 1e6); });
  std::vector<std::string> picks;
  for (const auto& [name, share] : shares) {
    // A number beside a percentage needs a mark between them.
    picks.push_back(fmt::format("{}{} {}", name,
                                name.back() >= '0' && name.back() <= '9' ? ":" : "",
                                format_number(share, NumberFormat::probability(0))));
  }
  return some_names(std::move(picks));
}

mpq_class win_rate(const MatrixGame& game, Player player, const mpq_class& payoff) {
  const int whole = game.cells.sure_win.value_or(1);
  if (player == Player::First) return payoff / whole;
  return 1 - (game.model.constant_sum.value_or(0) - payoff) / whole;
}

bool play_alike(const MatrixGame& game, const matrix_game::Solution& solution) {
  const std::vector<std::size_t>& mirrors = game.cells.mirrors;
  const auto& [rows, columns] = solution.equilibria.front().strategies;
  const auto agree = [](const mpq_class& one, const mpq_class& other) {
    constexpr double kUnseen = 1e-9;
    return abs(one - other) <= kUnseen;
  };
  bool are_alike = !mirrors.empty() && solution.equilibria.size() == 1;
  for (std::size_t row = 0; are_alike && row < mirrors.size(); ++row) {
    are_alike = agree(rows[row], columns[mirrors[row]]) &&
                agree(win_rate(game, Player::First, solution.action_payoffs.first[row]),
                      win_rate(game, Player::Second, solution.action_payoffs.second[mirrors[row]]));
  }
  return are_alike;
}

Figure figure_of(std::string label, const Bracket& number, const std::string& meaning) {
  const auto rounded = [](double value) {
    // Whole digits are never rounded away.
    return fmt::format("{:.{}g}", value, std::abs(value) < 1e5 ? 6 : 12);
  };
  Figure figure{std::move(label), rounded(number.estimate()),
                meaning.empty() ? "" : meaning + "; "};
  if (!number.is_exact()) {
    const auto [lower, upper] = number.bounds();
    figure.basis += rounded(lower) == rounded(upper)
                        ? "proven to these digits"
                        : fmt::format("proven to lie in [{}, {}]", format_shortest(lower),
                                      format_shortest(upper));
  } else if (const std::string fraction = short_fraction(number.lower); fraction.empty()) {
    figure.basis += "exact, rounded";
  } else {
    figure.basis += fraction == figure.value ? "exact" : "exactly " + fraction;
  }
  return figure;
}

NumberFormat payoff_format(const MatrixGame& game) {
  double range = 0;
  for (const Player player : bimatrix::kPlayers) {
    const bimatrix::Payoffs& payoffs = game.model.payoffs[player];
    range = std::max(range, nearest(payoffs.most() - payoffs.least()));
  }
  const double decimals = range > 0 ? 4 - std::floor(std::log10(range)) : 4;
  return NumberFormat::fixed(static_cast<int>(std::clamp(decimals, 0.0, 30.0)));
}

void add_excerpt(Section& section, std::vector<Column> columns, std::vector<Table::Row> rows,
                 std::size_t total) {
  rows.resize(std::min(rows.size(), kMostRowsShown));
  const std::size_t hidden = total - rows.size();
  section.blocks.emplace_back(Table(std::move(columns), std::move(rows)));
  if (hidden > 0) {
    section.blocks.emplace_back(
        Paragraph{fmt::format("And {} more.", with_commas(hidden))}.with_hint(
            "--json and -o FILE.csv have them all."));
  }
}

Document begin_document(std::string kind, const MatrixGame& game, std::string_view subject,
                        Figures figures) {
  Document document{std::move(kind),
                    fmt::format("{}: {}", game.title, subject),
                    {{"", {std::move(figures)}}},
                    {{"game", game.spec}}};
  add_reading(document, game.read_as, game.notes);
  return document;
}

}  // namespace standoff::reports::matrix_parts
