#include "games/common/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <unicode/uchar.h>
#include "games/common/csv.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr double kLargestPayoff = 1.0000001e100;
constexpr std::size_t kLongestNumber = 10'000;
constexpr std::int64_t kLargestExponent = 1000;

bool are_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = trim(text.substr(prefix.size()));
  return true;
}

bool remove_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text = trim(text.substr(0, text.size() - suffix.size()));
  return true;
}

bool remove_brackets(std::string_view& text, std::string_view open, std::string_view close) {
  return text.ends_with(close) && remove_prefix(text, open) && remove_suffix(text, close);
}

/// Any currency's sign at either end, with up to two capitals before it, as in R$.
void remove_currency(std::string_view& text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    if (u_charType(take_character(rest).code) != U_CURRENCY_SYMBOL) continue;
    const std::size_t capitals =
        text.substr(0, start).find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1;
    if (start - capitals <= 2 && (capitals == 0 || rest.empty()))
      text = trim(capitals == 0 ? rest : text.substr(0, capitals));
    return;
  }
}

bool read_decimal(std::string_view text, mpq_class& number) {
  const bool is_negative = text.starts_with('-');
  if (is_negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t mark = std::min(text.find_first_of("eE"), text.size());
  const std::optional<std::int64_t> written =
      mark == text.size() ? 0 : to_integer(text.substr(mark + 1));
  if (!written || *written < -kLargestExponent || *written > kLargestExponent) return false;

  std::string digits(text.substr(0, mark));
  std::int64_t exponent = *written;
  if (const std::size_t point = digits.find('.'); point != kNowhere) {
    digits.erase(point, 1);
    exponent -= static_cast<std::int64_t>(digits.size() - point);
  }
  if (!are_digits(digits)) return false;
  number.get_num().set_str(digits, 10);
  mpz_ui_pow_ui(number.get_den_mpz_t(), 10, static_cast<unsigned long>(std::abs(exponent)));
  if (exponent > 0) number.get_num() *= std::exchange(number.get_den(), 1);
  number.canonicalize();
  if (is_negative) number = -number;
  return true;
}

/// Removes the marks between groups of three digits. False if one stands anywhere else.
bool ungroup(std::string& text, std::string_view marks, char decimal_mark) {
  const std::size_t first = text.find_first_of(marks);
  if (first == kNowhere) return true;
  const std::size_t end = std::min(text.find(decimal_mark), text.size());
  if (first == 0 || first > 3 || first > end || text[0] == '0' || (end - first) % 4 != 0) {
    return false;
  }
  for (std::size_t at = end; at > first;) {
    at -= 4;
    if (marks.find(text[at]) == kNowhere || !are_digits(text.substr(at + 1, 3))) return false;
    text.erase(at, 1);
  }
  return text.find_first_of(marks) == kNowhere;
}

/// Two or three counts with the same mark between them. A date is none. A `rate` that stands beside
/// them must fit them, however it counts the draws.
std::optional<CellResult> read_record(std::string_view text, Commas commas, CellForm form,
                                      std::optional<double> rate = {}) {
  const std::string plain = replace_all(text, "\u2013", "-");
  const std::size_t first_mark = plain.find_first_of("-:/");
  if (first_mark == kNowhere || (first_mark == 4 && plain.size() == 10 && plain[7] == plain[4]))
    return std::nullopt;
  std::vector<mpq_class> counts;
  for (std::size_t start = 0, end = 0; start <= plain.size(); start = end + 1) {
    end = std::min(plain.find(plain[first_mark], start), plain.size());
    const std::string_view count = trim(std::string_view(plain).substr(start, end - start));
    if (counts.size() == 3 || count.find_first_not_of("0123456789.,") != kNowhere ||
        !read_shown_number(count, commas, counts.emplace_back()))
      return std::nullopt;
  }
  if (counts.size() == 3 && form == CellForm::WinsDrawsLosses) std::swap(counts[1], counts[2]);
  // Beside a rate of 60%, 12/20 counts the wins among all games.
  if (counts.size() == 2 && plain[first_mark] == '/' && rate && counts[1] >= counts[0] &&
      std::abs(counts[0].get_d() - *rate * counts[1].get_d()) <= 0.0051 * counts[1].get_d())
    counts[1] -= counts[0];
  counts.resize(3);
  const mpq_class games = counts[0] + counts[1] + counts[2];
  if (games == 0) return CellResult{std::nullopt, 0};
  const auto misses = [&](const mpq_class& won, const mpq_class& of) {
    return std::abs(won.get_d() - rate.value_or(0) * of.get_d()) > 0.0101 * of.get_d();
  };
  if (rate && form != CellForm::Any && misses(counts[0], games) &&
      misses(counts[0] + counts[2] / 2, games) && misses(counts[0], games - counts[2]))
    return std::nullopt;
  return CellResult{mpq_class((counts[0] + counts[2] / 2) / games), games.get_d()};
}

}  // namespace

std::string number_wanted(std::string_view text) {
  if (text.size() > kLongestNumber) {
    return fmt::format("a number of at most {} characters", with_commas(kLongestNumber));
  }
  const std::size_t mark = text.find_last_of("eE");
  const double exponent = mark == kNowhere ? 0 : to_real(text.substr(mark + 1)).value_or(0);
  if (exponent < -kLargestExponent) {
    return fmt::format("a number whose exponent is at least -{}", kLargestExponent);
  }
  return "a number such as 3, -0.25, 1/3 or 2e-3, at most 1e100 in size";
}

bool read_plain_number(std::string_view text, mpq_class& number) {
  long whole = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (error == std::errc() && stop == text.data() + text.size()) {
    number = whole;
    return true;
  }
  if (has_typographic_signs(text)) return read_plain_number(trim(with_plain_signs(text)), number);
  const std::size_t bar = text.find('/');
  if (text.size() > kLongestNumber || !read_decimal(trim(text.substr(0, bar)), number))
    return false;
  if (bar != kNowhere) {
    mpq_class divisor;
    if (!read_decimal(trim(text.substr(bar + 1)), divisor) || divisor == 0) return false;
    number /= divisor;
  }
  return std::abs(number.get_d()) <= kLargestPayoff;
}

bool read_shown_number(std::string_view text, Commas commas, mpq_class& number) {
  if (text.size() > kLongestNumber) return false;
  if (commas != Commas::Decimal && read_plain_number(text, number)) return true;
  if (has_typographic_signs(text)) {
    return read_shown_number(trim(with_plain_signs(text)), commas, number);
  }
  const auto remove_minus = [&] {
    return remove_prefix(text, "-") || remove_prefix(text, "\u2013");
  };
  remove_prefix(text, "'");  // A spreadsheet's mark for text.
  remove_prefix(text, "=");
  remove_brackets(text, "\"", "\"");
  bool is_negative = remove_minus();
  remove_currency(text);
  // Accountants' brackets; with a comma inside they hold a pair.
  if (commas == Commas::Thousands || text.find(',') == kNowhere) {
    is_negative = is_negative || remove_brackets(text, "(", ")");
    if (is_negative) remove_currency(text);
  }
  is_negative = is_negative || remove_minus();
  if (!is_negative) remove_prefix(text, "+");
  const bool is_percentage = remove_suffix(text, "%");

  std::string plain(text);
  constexpr std::array kGroupMarks{" '", " ',", " '."};
  if (plain.starts_with('-') || plain.starts_with('+') ||
      (plain.find('/') == kNowhere && !ungroup(plain, kGroupMarks[static_cast<std::size_t>(commas)],
                                               commas == Commas::Decimal ? ',' : '.'))) {
    return false;
  }
  if (commas == Commas::Decimal) {
    if (plain.starts_with(',') || plain.ends_with(',')) return false;
    std::ranges::replace(plain, ',', '.');
  }
  if (!read_plain_number(plain, number)) return false;
  if (is_percentage) number /= 100;
  if (is_negative) number = -number;
  return true;
}

bool read_pair(std::string_view text, Commas commas, mpq_class& first, mpq_class& second) {
  if (has_typographic_signs(text)) {
    return read_pair(trim(with_plain_signs(text)), commas, first, second);
  }
  remove_prefix(text, "'");
  if (!remove_brackets(text, "(", ")")) remove_brackets(text, "[", "]");
  std::size_t middle = text.find_first_of(";|");
  if (middle == kNowhere) middle = text.find(commas == Commas::Absent ? "," : ", ");
  return middle != kNowhere && read_shown_number(trim(text.substr(0, middle)), commas, first) &&
         read_shown_number(trim(text.substr(middle + 1)), commas, second);
}

std::optional<CellResult> read_result(std::string_view text, Commas commas, CellForm form) {
  mpq_class number;
  const bool takes_numbers = form == CellForm::Number || form == CellForm::Any;
  if (takes_numbers && read_shown_number(text, commas, number))
    return CellResult{std::move(number), {}};
  // A margin of error says nothing about the payoff.
  if (const std::size_t mark = text.find("±"); mark != kNowhere && takes_numbers) {
    const bool has_error = read_shown_number(trim(text.substr(mark + 2)), commas, number);
    return has_error ? read_result(trim(text.substr(0, mark)), commas, form) : std::nullopt;
  }
  const std::size_t open = text.find_last_of("([");
  if (open == kNowhere || open == 0 || text.find_first_of(")]", open) + 1 != text.size()) {
    return form == CellForm::Number ? std::nullopt : read_record(text, commas, form);
  }
  // A record and its win rate, either way round, or a payoff and its number of games.
  const std::string_view outer = trim(text.substr(0, open));
  std::string_view inner = trim(text.substr(open + 1, text.size() - open - 2));
  if (inner.ends_with('%') || (outer.ends_with('%') && read_record(inner, commas, form))) {
    if (form == CellForm::Number ||
        !read_shown_number(inner.ends_with('%') ? inner : outer, commas, number))
      return std::nullopt;
    return read_record(inner.ends_with('%') ? outer : inner, commas, form, number.get_d());
  }
  if (remove_prefix(inner, "n") || remove_prefix(inner, "N")) remove_prefix(inner, "=");
  inner = trim(
      inner.substr(0, inner.find_last_of("0123456789") + 1));  // A word such as "games" may follow.
  mpq_class games;
  if (!read_shown_number(inner, commas == Commas::Absent ? Commas::Thousands : commas, games) ||
      games < 0 || games.get_den() != 1)
    return std::nullopt;
  if (games == 0) return CellResult{std::nullopt, 0};
  std::optional<CellResult> result =
      std::ranges::count(outer, '(') + std::ranges::count(outer, '[') > 1
          ? std::nullopt
          : read_result(outer, commas, form);
  if (result) result->games = games.get_d();
  return result;
}

bool has_currency_sign(std::string_view text) {
  while (!text.empty()) {
    if (u_charType(take_character(text).code) == U_CURRENCY_SYMBOL) return true;
  }
  return false;
}

bool is_no_result(std::string_view text) {
  if (!text.empty() && text.back() >= '0' && text.back() <= '9') return false;
  constexpr auto kMarks = std::to_array<std::string_view>(
      {"",       "-",   "--",   "---",  "\u2013", "\u2014", "\u2212", "x",
       "\u00D7", "?",   "*",    ".",    "\u00B7", "/",      "\\",     "n/a",
       "na",     "nan", "null", "none", "#n/a",   "#div/0!"});
  return std::ranges::count(kMarks, lower_case(text)) > 0;
}

bool is_meant_as_payoff(std::string_view text) {
  if (has_typographic_signs(text)) return is_meant_as_payoff(trim(with_plain_signs(text)));
  mpq_class first;
  mpq_class second;
  for (const Commas commas : {Commas::Absent, Commas::Thousands, Commas::Decimal}) {
    if (read_result(text, commas, CellForm::Number) || read_pair(text, commas, first, second)) {
      return true;
    }
  }
  double ignored = 0;
  const char* const stop = std::from_chars(text.data(), text.data() + text.size(), ignored).ptr;
  return (!text.empty() && stop == text.data() + text.size()) || text.ends_with("/0") ||
         is_spreadsheet_error(text);
}

bool is_meant_as_result(std::string_view text) {
  return is_meant_as_payoff(text) || read_result(text, Commas::Thousands, CellForm::Any) ||
         read_result(text, Commas::Decimal, CellForm::Any);
}

}  // namespace standoff
