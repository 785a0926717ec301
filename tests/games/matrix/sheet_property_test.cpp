// Random games are written as people would, and must come back as that game or as a question.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"
#include "tests/support/property.hpp"

namespace standoff::matrix_game {
namespace {

using test::pick;
using Lines = std::vector<Names>;
using Numbers = std::vector<std::vector<mpq_class>>;

template <class Item>
Item one_of(const std::vector<Item>& items) {
  return items[pick<std::size_t>(0, items.size() - 1)];
}

Names random_names(std::size_t count, bool are_rows) {
  const Names words = are_rows ? Names{"Rush", "Wall", "Ramp", "Maxi", "Ōkami", "All in"}
                               : Names{"Left", "Centre", "Right", "Wait", "Lob", "Spin"};
  const auto stem = one_of<std::string>({"", are_rows ? "A" : "B", "Bot ", "s"});
  Names names;
  for (std::size_t index = 0; index < count; ++index)
    names.push_back(stem.empty() ? words[index] : stem + std::to_string(index + 1));
  return names;
}

enum class Shown : std::uint8_t {
  Whole,
  Decimal,
  DecimalComma,
  Percent,
  Fraction,
  Money,
  Accounts
};

/// A random number, and its text in that style.
std::pair<mpq_class, std::string> random_number(Shown style) {
  const int whole = pick(-9999, 9999);
  const std::string grouped = with_commas(static_cast<std::uint64_t>(std::abs(whole)));
  const mpq_class hundredths = mpq_class(whole) / 100;
  switch (style) {
    case Shown::Whole:
      return {whole / 100, std::to_string(whole / 100)};
    case Shown::Decimal:
      return {hundredths, fmt::format("{:.2f}", whole / 100.0)};
    case Shown::DecimalComma:
      return {hundredths, replace_all(fmt::format("{:.2f}", whole / 100.0), ".", ",")};
    case Shown::Percent:
      return {hundredths, fmt::format("{}%", whole)};
    case Shown::Fraction:
      return {hundredths, hundredths.get_str()};
    case Shown::Money:
      return {whole, fmt::format("{}₹{}", whole < 0 ? "-" : "", grouped)};
    default:
      return {whole, whole < 0 ? "(" + grouped + ".00)" : grouped + ".00"};
  }
}

struct Written {
  Both<Numbers> payoffs;
  Both<Names> names;
  Lines cells{};

  Written(Shown style, bool has_pairs) {
    names = {random_names(pick(2U, 6U), true), random_names(pick(2U, 6U), false)};
    for (std::size_t row = 0; row < names.first.size(); ++row) {
      for (const Player player : kPlayers) payoffs[player].emplace_back();
      cells.emplace_back();
      for (std::size_t column = 0; column < names.second.size(); ++column) {
        const auto [own, text] = random_number(style);
        const auto [theirs, their_text] = random_number(style);
        payoffs.first.back().push_back(own);
        payoffs.second.back().push_back(has_pairs ? theirs : mpq_class(-own));
        cells.back().push_back(has_pairs ? fmt::format("({}; {})", text, their_text) : text);
      }
    }
  }

  [[nodiscard]] Lines grid(const Lines& body, bool names_rows, bool names_columns) const {
    Lines lines = body;
    for (std::size_t row = 0; names_rows && row < lines.size(); ++row)
      lines[row].insert(lines[row].begin(), names.first[row]);
    if (names_columns) lines.insert(lines.begin(), names.second);
    if (names_rows && names_columns)
      lines[0].insert(lines[0].begin(), one_of<std::string>({"", "Deck", "me \\ you"}));
    return lines;
  }

  [[nodiscard]] bool is_game(const MatrixGame& game) const {
    bool is_same = game.actions.first.size() == names.first.size() &&
                   game.actions.second.size() == names.second.size();
    for (std::size_t row = 0; is_same && row < names.first.size(); ++row) {
      for (std::size_t column = 0; column < names.second.size(); ++column) {
        is_same &= game.model.payoffs.first(row, column) == payoffs.first[row][column] &&
                   game.model.payoffs.second(column, row) == payoffs.second[row][column];
      }
    }
    return is_same;
  }
};

std::string saved(Lines lines) {
  const auto separator = one_of<std::string>({",", ";", "\t", "|"});
  std::string text = one_of<std::string>({"", "", "League table\n\n", "# Season 2, final\n"});
  for (Names& cells : lines) {
    for (std::string& cell : cells)
      cell = cell.find(separator) == cell.npos ? cell : fmt::format("\"{}\"", cell);
    text += fmt::format("{}\n", fmt::join(cells, separator));
  }
  return text;
}

/// Fails if it is read as another game, or refused without a way forward or without `may_ask`.
void check_reading(const Written& written, const Lines& lines, bool may_ask) {
  const std::string text = saved(lines);
  try {
    if (!written.is_game(read_sheet(text, "f", {}, {}))) RC_FAIL("misread:\n" + text);

  } catch (const InputError& error) {
    const std::string_view message = error.what();
    if (!may_ask ||
        (message.find('=') == message.npos && message.find("--decimal-comma") == message.npos))
      RC_FAIL(error.what() + ('\n' + text));
  }
}

Shown random_style() {
  return static_cast<Shown>(pick(0, static_cast<int>(Shown::Accounts)));
}

Lines texts_of(const Numbers& numbers) {
  Lines lines;
  for (const auto& row : numbers) {
    Names& cells = lines.emplace_back();
    for (const mpq_class& number : row) cells.push_back(number.get_str());
  }
  return lines;
}

TEST_CASE("a clean grid is never asked about, with or without labels") {
  test::check_property(2000, [] {
    const Written game(
        one_of<Shown>({Shown::Whole, Shown::Decimal, Shown::Percent, Shown::Fraction}),
        pick(0, 3) == 0);
    const Lines lines = game.grid(game.cells, pick(0, 1) == 0, pick(0, 1) == 0);
    check_reading(game, lines, false);
  });
}

TEST_CASE("a grid or a list in any style of number is that game or a question") {
  test::check_property(2000, [] {
    const Written game(random_style(), false);
    check_reading(game, game.grid(game.cells, pick(0, 1) == 0, pick(0, 1) == 0), true);
    const bool has_games = pick(0, 1) == 0;
    Lines list;
    if (pick(0, 1) == 0)
      list.push_back(
          {"agent", "opponent", "mean", has_games ? one_of<std::string>({"games", "Spiele"}) : ""});
    for (std::size_t row = 0; row < game.cells.size(); ++row) {
      for (std::size_t column = 0; column < game.cells[row].size(); ++column) {
        list.push_back({game.names.first[row], game.names.second[column], game.cells[row][column],
                        has_games ? std::to_string(pick(1, 99)) : ""});
      }
    }
    check_reading(game, list, true);
  });
}

TEST_CASE("two grids are that game or a question") {
  test::check_property(1000, [] {
    const Written game(Shown::Whole, true);
    const bool has_labels = pick(0, 1) == 0;
    Lines lines = game.grid(texts_of(game.payoffs.first), has_labels, has_labels);
    const Lines second = game.grid(texts_of(game.payoffs.second), has_labels, has_labels);
    if (pick(0, 1) == 0) {
      lines.emplace_back();
      lines.insert(lines.end(), second.begin(), second.end());
    } else {
      for (std::size_t row = 0; row < lines.size(); ++row) {
        lines[row].emplace_back();
        lines[row].insert(lines[row].end(), second[row].begin(), second[row].end());
      }
    }
    check_reading(game, lines, !has_labels || game.names.first.size() == game.names.second.size());
  });
}

TEST_CASE("a row and a column of sums are never played") {
  test::check_property(1000, [] {
    const Written game(Shown::Whole, false);
    Written summed = game;
    Numbers& numbers = summed.payoffs.first;
    for (auto& row : numbers) row.push_back(std::accumulate(row.begin(), row.end(), mpq_class(0)));
    std::vector<mpq_class> sums(numbers[0].size());
    for (const auto& row : numbers)
      std::ranges::transform(sums, row, sums.begin(), std::plus<mpq_class>());
    numbers.push_back(sums);
    const auto name = one_of<std::string>({"Total", "Total:", "Summe", "Итого", "合计"});
    for (const Player player : kPlayers) summed.names[player].push_back(name);
    check_reading(game, summed.grid(texts_of(numbers), true, true), true);
  });
}

/// Some pairs have one cell, and some none.
Written random_chart(const std::string& form) {
  Written game(Shown::Whole, false);
  const Names names = game.names.second = game.names.first;
  const std::size_t count = names.size();
  game.payoffs.first.assign(count, std::vector(count, mpq_class(1, 2)));
  game.cells.assign(count, Names(count, one_of<std::string>({"", "-", "X", "mirror"})));

  const auto cell = [&](int wins) {
    return fmt::format(fmt::runtime(form), wins, 20 - wins, 5 * wins, wins / 20.0);
  };
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      const int wins = pick(1, 19);
      const int known = row == 1 ? 2 : pick(0, 5);
      game.cells[row][column] = known > 0 ? cell(wins) : "";
      game.cells[column][row] = known > 1 ? cell(20 - wins) : "";
      if (known == 0) continue;
      game.payoffs.first[row][column] = mpq_class(wins) / 20;
      game.payoffs.first[column][row] = mpq_class(20 - wins) / 20;
    }
  }
  game.payoffs.second = game.payoffs.first;
  for (auto& row : game.payoffs.second)
    std::ranges::transform(row, row.begin(), std::negate<mpq_class>());
  return game;
}

TEST_CASE("a matchup chart in any style is that game or a question") {
  test::check_property(2000, [] {
    const auto form = one_of<std::string>(
        {"{2}%", "{0}-{1}", "{0}-{1}-0 ({2}%)", "{2}% (20)", "{0}:{1}", "{0}/{1}", "{3}"});
    const Written game = random_chart(form);
    const std::size_t count = game.cells.size();
    Lines lines = game.grid(game.cells, true, true);
    const bool has_extra = count > 2 && pick(0, 3) == 0;
    for (std::size_t row = 0; has_extra && row <= count; ++row)
      lines[row].push_back(row == 0 ? "Pick rate" : fmt::format("{}%", pick(1, 40)));
    check_reading(game, lines, has_extra || form == "{0}/{1}");
  });
}

}  // namespace
}  // namespace standoff::matrix_game
