// Numbers have no exponents, the form that asks least of the program that reads them.
#include "reports/gambit.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <array>
#include <charconv>
#include <map>
#include <set>

#include "games/common/text.hpp"
#include "games/hidden/game.hpp"
#include "games/matrix/matrix_game.hpp"

namespace standoff::reports {
namespace {

using Labels = std::span<const std::string>;

/// Gambit reads a backslash rightly only if it stands alone before an ordinary character, and has
/// no escape for the others. They become full-width backslashes.
std::string with_readable_backslashes(std::string_view text) {
  std::string readable;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_misread =
        text[at] == '\\' && (at + 1 == text.size() || text[at + 1] == '\\' || text[at + 1] == '"');
    readable += is_misread ? "\uFF3C" : text.substr(at, 1);
  }
  return readable;
}

/// Gambit refuses a label with a control character, a space at either end or two spaces in a row.
std::string gambit_label(std::string_view label) {
  std::string letters;
  while (!label.empty()) {
    const auto [code, bytes] = take_character(label);
    if (code >= 0 && u_isUWhiteSpace(code) == 0 && u_charType(code) != U_CONTROL_CHAR) {
      letters += bytes;
    } else if (!letters.ends_with(' ')) {
      letters += ' ';
    }
  }
  return with_readable_backslashes(trim(letters));
}

std::string gambit_string(std::string_view text) {
  return '"' + replace_all(text, "\"", "\\\"") + '"';
}

/// A label that had to change never takes the name of another. A blank one becomes its number.
std::string gambit_list(Labels labels) {
  std::set<std::string> taken(labels.begin(), labels.end());
  std::string list = "{";
  for (std::size_t number = 1; const std::string& label : labels) {
    std::string stem = gambit_label(label);
    if (stem.empty()) stem = std::to_string(number);
    ++number;
    std::string name = stem;
    for (int copy = 2; stem != label && !taken.insert(name).second; ++copy) {
      name = fmt::format("{}#{}", stem, copy);
    }
    list += ' ' + gambit_string(name);
  }
  return list + " }";
}

std::string nfg_number(double number) {
  std::array<char, 400> digits{};  // Enough for any double.
  char* const end =
      std::to_chars(digits.begin(), digits.end(), number + 0.0, std::chars_format::fixed).ptr;
  return {digits.begin(), end};
}

/// `cell(row, column)` gives both payoffs.
/// `cell` gets the number of an outcome, in which the first player's action changes fastest.
std::string nfg_file(std::string_view title, Labels players, std::span<const Labels> actions,
                     auto cell) {
  std::string text =
      fmt::format("NFG 1 R {} {}\n\n{{", gambit_string(gambit_label(title)), gambit_list(players));
  std::size_t outcomes = 1;
  for (const Labels& own : actions) {
    text += (&own == actions.data() ? " " : "  ") + gambit_list(own) + '\n';
    outcomes *= own.size();
  }
  text += "}\n\"\"\n\n";
  for (std::size_t outcome = 0; outcome < outcomes; ++outcome)
    text += cell(outcome) + ((outcome + 1) % actions.front().size() == 0 ? "\n" : "  ");
  return text;
}

std::string nfg_file(std::string_view title, Labels players, Labels rows, Labels columns,
                     auto cell) {
  return nfg_file(title, players, std::array{rows, columns}, [&](std::size_t outcome) {
    return cell(outcome % rows.size(), outcome / rows.size());
  });
}

}  // namespace

std::string render_nfg(std::string_view title, Labels row_labels, Labels column_labels,
                       const matrix::Matrix& zero_sum_payoffs) {
  assert(row_labels.size() == zero_sum_payoffs.rows());
  assert(column_labels.size() == zero_sum_payoffs.columns());
  return nfg_file(title, std::array<std::string, 2>{"Player 1", "Player 2"}, row_labels,
                  column_labels, [&](std::size_t row, std::size_t column) {
                    const double payoff = zero_sum_payoffs(row, column);
                    return nfg_number(payoff) + ' ' + nfg_number(-payoff);
                  });
}

std::string render_nfg(const matrix_game::MatrixGame& game) {
  const auto& payoffs = game.model.payoffs;
  return nfg_file(
      game.title, std::array{game.players.first, game.players.second}, game.actions.first,
      game.actions.second, [&](std::size_t row, std::size_t column) {
        return payoffs.first(row, column).get_str() + ' ' + payoffs.second(column, row).get_str();
      });
}

std::string render_nfg(const matrix_game::StrategicGame& game) {
  return nfg_file(
      game.title, game.players, std::vector<Labels>(game.actions.begin(), game.actions.end()),
      [&](std::size_t outcome) {
        std::string payoffs;
        for (std::size_t player = 0; player < game.players.size(); ++player)
          payoffs += (player > 0 ? " " : "") + game.model.payoffs(player)[outcome].get_str();
        return payoffs;
      });
}

std::string render_efg(const hidden::Game& game) {
  const extensive::ExactNumbers numbers = game.exact_numbers();
  std::vector<std::string> menus;
  for (const hidden::Menu& menu : game.menus) {
    std::vector<std::string> names;
    for (const tables::ActionName& action : menu) names.push_back(tables::text_of(action.symbol));
    menus.push_back(gambit_list(names));
  }
  std::string text = fmt::format("EFG 2 R {} {}\n\"\"\n\n", gambit_string(gambit_label(game.title)),
                                 gambit_list(game.players));
  const auto out = std::back_inserter(text);
  std::map<std::pair<mpq_class, mpq_class>, std::size_t> outcomes;
  std::size_t chance_moves = 0;
  for (std::vector<extensive::Index> waiting{0}; !waiting.empty();) {
    const extensive::Index index = waiting.back();
    waiting.pop_back();
    const extensive::Node& node = game.tree.nodes()[index];
    for (extensive::Index action = node.children; action-- > 0;)
      waiting.push_back(node.first_child + action);
    if (node.is_choice()) {
      const extensive::Index name = game.tree.sets(node.player())[node.set].name;
      const auto& [key, menu] = game.names[seat_of(node.player())][name];
      fmt::format_to(out, "p \"\" {} {} {} {} 0\n", seat_number(node.player()),
                     game.exact ? key : std::to_string(name + 1),
                     gambit_string(gambit_label(game.exact ? game.set_names[menu] : key)),
                     menus[menu]);
    } else if (node.mover == extensive::Mover::Chance) {
      fmt::format_to(out, R"(c "" {} "" {{)", ++chance_moves);
      for (extensive::Index action = 0; action < node.children; ++action)
        fmt::format_to(out, R"( "{}" {})", action + 1,
                       numbers.chances[node.first_child + action].get_str());
      text += " } 0\n";
    } else {
      const mpq_class& payoff = numbers.payoffs[index];
      const mpq_class second =
          game.is_general_sum() ? game.second_payoffs[index] : game.constant_sum - payoff;
      fmt::format_to(out, "t \"\" {} \"\" {{ {}, {} }}\n",
                     outcomes.try_emplace({payoff, second}, outcomes.size() + 1).first->second,
                     payoff.get_str(), second.get_str());
    }
  }
  return text;
}

}  // namespace standoff::reports
