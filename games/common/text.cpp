#include "games/common/text.hpp"

#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

#include "games/common/input_error.hpp"

namespace standoff {
namespace {

struct Sign {
  std::string_view typographic;
  std::string_view plain;
};
constexpr std::array<Sign, 4> kSigns{
    {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\uFEFF", ""}}};

/// Null unless the text starts with one.
const Sign* sign_at(std::string_view text) {
  if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80) return nullptr;
  for (const Sign& sign : kSigns) {
    if (text.starts_with(sign.typographic)) return &sign;
  }
  return nullptr;
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  if (has_typographic_signs(text)) return parse_whole<Number>(with_plain_signs(text));
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

/// Levenshtein's distance.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == to[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

/// Empty unless a choice is close to `text`.
std::optional<std::string> did_you_mean(std::string_view text,
                                        std::span<const std::string> choices) {
  const std::string typed = lower_case(text);
  if (choices.empty()) return std::nullopt;
  const std::string& nearest = nearest_choice(text, choices);
  if (edit_distance(typed, lower_case(nearest)) > std::min<std::size_t>(2, typed.size() / 2))
    return std::nullopt;
  return fmt::format("did you mean '{}'?", nearest);
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
    text = text.substr(0, text.find_last_not_of(kSpace) + 1);
    text.remove_prefix(unusual_space_at(text));
    if (text.empty() || static_cast<unsigned char>(text.back()) < 0x80) continue;
    for (const Sign& sign : kSigns) {
      if (sign.plain != "-" && text.ends_with(sign.typographic)) {
        text.remove_suffix(sign.typographic.size());
      }
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string fold_case(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(0, icu::StringPiece(text), sink,
                                                                   nullptr, status);
  return folded;
}

Character take_character(std::string_view& text) {
  std::size_t length = 0;
  UChar32 code = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): the macro is ICU's.
  U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), length, text.size(), code);
  const Character taken{code, text.substr(0, length)};
  text.remove_prefix(length);
  return taken;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  return boost::algorithm::replace_all_copy(std::string(text), from, to);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  return boost::algorithm::split(pieces, text,
                                 [separator](char letter) { return letter == separator; });
}

std::size_t unusual_space_at(std::string_view text) {
  const Sign* const sign = sign_at(text);
  return sign != nullptr && sign->plain != "-" ? sign->typographic.size() : 0;
}

std::string with_plain_signs(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const Sign* const sign = sign_at(text);
    plain += sign != nullptr ? sign->plain : text.substr(0, 1);
    text.remove_prefix(sign != nullptr ? sign->typographic.size() : 1);
  }
  return plain;
}

bool has_typographic_signs(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (sign_at(text) != nullptr) return true;
  }
  return false;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  return parse_whole<std::int64_t>(text);
}

std::optional<double> to_real(std::string_view text) {
  const std::optional<double> number = parse_whole<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::int64_t read_integer(std::string_view what, std::string_view text, Range<std::int64_t> range) {
  const std::optional<std::int64_t> number = to_integer(text);
  if (number && range.least <= *number && *number <= range.most) return *number;
  throw InputError("{} must be a whole number from {} to {}, not '{}'", what, range.least,
                   range.most, text);
}

double read_real(std::string_view what, std::string_view text, Range<double> range) {
  const std::optional<double> number = to_real(text);
  if (number && range.least <= *number && *number <= range.most) return *number;
  if (std::isinf(range.most)) {
    throw InputError("{} must be a number of at least {}, not '{}'", what, range.least, text);
  }
  // Nine digits hide a range's allowance for rounding.
  throw InputError("{} must be a number from {:.9g} to {:.9g}, not '{}'", what, range.least,
                   range.most, text);
}

std::size_t read_choice(std::string_view what, std::string_view text,
                        std::span<const std::string> choices) {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) {
    const std::optional<std::string> hint = did_you_mean(text, choices);
    throw InputError("{} must be {}, not '{}'{}", what, list_words(choices, "or"), text,
                     hint ? "; " + *hint : "");
  }
  return static_cast<std::size_t>(found - choices.begin());
}

std::string list_words(std::span<const std::string> words, std::string_view conjunction) {
  std::string list;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) list += index + 1 == words.size() ? fmt::format(" {} ", conjunction) : ", ";
    list += words[index];
  }
  return list;
}

const std::string& nearest_choice(std::string_view text, std::span<const std::string> choices) {
  const std::string typed = lower_case(text);
  return *std::ranges::min_element(choices, {}, [&](const std::string& choice) {
    return edit_distance(typed, lower_case(choice));
  });
}

std::string suggest(std::string_view text, std::span<const std::string> choices) {
  return did_you_mean(text, choices).value_or("use " + list_words(choices, "or"));
}

bool is_near_miss(std::string_view text, std::span<const std::string> choices) {
  return did_you_mean(text, choices).has_value();
}

std::string with_commas(std::uint64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string> names) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    if (std::ranges::count(names, fold_case(name), fold_case) != 1) return std::nullopt;
    found = std::ranges::find(names, fold_case(name), fold_case);
  }
  return static_cast<std::size_t>(found - names.begin());
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  return fmt::format("'{}{}'", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

}  // namespace standoff
