#include "games/custom/matrix/files/labels.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "games/common/text.hpp"
#include "games/custom/matrix/files/numbers.hpp"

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
