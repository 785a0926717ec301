// What the names and the numbers of a grid say about it, such as that it is a matchup chart.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>

#include "games/common/numbers.hpp"
#include "games/common/text.hpp"
#include "games/matrix/files/grid.hpp"

namespace standoff::matrix_game {
namespace {

std::string stem_of(std::string label) {
  if (std::erase_if(label, [](char c) { return c >= '0' && c <= '9'; }) > 0) return label + '0';
  const bool ends_in_letter =
      label.size() == 1 || (label.size() > 1 && label.find_last_of(" _") == label.size() - 2);
  if (ends_in_letter) label.back() = 'a';
  return label;
}

}  // namespace

std::optional<mpq_class> even_payoff(const Matchups& matchups) {
  constexpr double kSamplingError = 0.06;
  std::vector<mpq_class> halves;
  double least = 0;
  double most = 0;
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    for (std::size_t column = 0; column < matchups.size(); ++column) {
      const std::optional<mpq_class>& own = matchups[row][column];
      const std::optional<mpq_class>& opposite = matchups[column][row];
      if (!own) continue;
      least = std::min(least, own->get_d());
      most = std::max(most, own->get_d());
      if (opposite && column <= row) halves.emplace_back((*own + *opposite) / 2);
    }
  }
  if (halves.empty()) return std::nullopt;
  const bool agree = std::ranges::count(halves, halves.front()) == std::ssize(halves);
  if (agree && halves.size() > 1) return halves.front();
  for (const int whole : {0, 1, 10, 100}) {
    double error = 0;
    for (const mpq_class& half : halves) error += std::abs(half.get_d() - whole / 2.0);
    const double allowed =
        whole == 10 ? 0 : kSamplingError * whole * static_cast<double>(halves.size());
    if (error <= allowed && (whole == 0 || (least >= 0 && most <= whole)))
      return mpq_class(whole) / 2;
  }
  return std::nullopt;
}

std::vector<mpq_class> sums_of_opposites(const Matchups& matchups) {
  std::vector<mpq_class> sums;
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      const std::optional<mpq_class>& own = matchups[row][column];
      const std::optional<mpq_class>& opposite = matchups[column][row];
      if (own && opposite) sums.emplace_back(*own + *opposite);
    }
  }
  return sums;
}

std::optional<mpq_class> clear_filled_diagonal(Matchups& matchups) {
  const std::optional<mpq_class> filler = matchups[0][0];
  for (std::size_t row = 0; row < matchups.size(); ++row) {
    if (matchups[row][row] != filler) return std::nullopt;
  }
  if (!filler || matchups.size() < 3) return std::nullopt;
  for (std::size_t row = 0; row < matchups.size(); ++row) matchups[row][row].reset();
  const std::optional<mpq_class> even = even_payoff(matchups);
  return even && (*filler == 0 || *filler == 2 * *even || *filler == 100 * *even) ? even
                                                                                  : std::nullopt;
}

bool are_one_family(std::span<const std::string> labels) {
  return labels.size() > 1 &&
         std::ranges::count(labels, stem_of(labels.front()), stem_of) == std::ssize(labels);
}

bool has_word(std::string_view label, std::string_view words) {
  std::string word = " ";
  for (const char letter : fold_case(label) + ' ') {
    const bool is_letter = static_cast<unsigned char>(letter) >= 0x80 || std::isalpha(letter) != 0;
    word += is_letter ? letter : ' ';
    if (is_letter) continue;
    if (word.size() > 2 && words.find(word) != words.npos) return true;
    word = " ";
  }
  return false;
}

std::string key_of_name(const std::string& name) {
  const std::string key = fold_case(name);
  return key.starts_with("vs ") || key.starts_with("vs. ") ? key.substr(key.find(' ') + 1) : key;
}

std::vector<std::optional<std::size_t>> places_among(const Names& labels, const Names& others) {
  std::map<std::string, std::optional<std::size_t>> places{{"", std::nullopt}};
  for (std::size_t place = 0; place < others.size(); ++place)
    places.emplace(key_of_name(others[place]), place);
  std::vector<std::optional<std::size_t>> found;
  for (const std::string& label : labels) found.push_back(places[key_of_name(label)]);
  return found;
}

bool has_payoff(const CsvRow& row) {
  return std::ranges::any_of(row.cells, is_meant_as_payoff);
}

bool has_result(const CsvRow& row) {
  return std::ranges::any_of(row.cells, is_meant_as_result);
}

}  // namespace standoff::matrix_game
