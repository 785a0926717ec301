// The tokens of Gambit's files, .nfg and .efg. Every fault throws an InputError that names the
// line.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "games/common/input_error.hpp"
#include "games/common/numbers.hpp"
#include "games/common/text.hpp"

namespace standoff {

/// Words, braces and quoted strings. Commas count as spaces.
class GambitTokens {
 public:
  GambitTokens(std::string_view text, const std::string& file) : text_(text), file_(file) {
    advance();
  }

  /// Empty at the end of the file.
  [[nodiscard]] std::string_view next() const { return text_.substr(start_, end_ - start_); }
  [[nodiscard]] bool is_at_string() const { return next().starts_with('"'); }

  [[nodiscard]] std::size_t bytes_left() const { return text_.size() - start_; }
  void skip_to_end() { start_ = end_ = text_.size(); }

  bool accept(std::string_view token) {
    if (next() != token) return false;
    advance();
    return true;
  }
  void expect(std::string_view token, std::string_view what) {
    if (!accept(token)) fail(what);
  }

  std::string string(std::string_view what) {
    if (!is_at_string()) fail(what);
    std::string content;
    for (std::size_t at = start_ + 1; at + 1 < end_; ++at) {
      if (is_escape(at)) ++at;
      content += text_[at];
    }
    advance();
    return content;
  }

  /// The strings up to a closing brace.
  std::vector<std::string> strings(std::string_view what) {
    std::vector<std::string> names;
    constexpr std::size_t kMostNames = 1'000'000;
    while (!accept("}")) {
      if (names.size() == kMostNames) fail("} within the limit of 1,000,000 names");
      names.push_back(string(what));
    }
    return names;
  }

  std::size_t whole(Range<std::int64_t> range, std::string_view what) {
    const std::optional<std::int64_t> number = to_integer(next());
    if (!number || *number < range.least || *number > range.most) fail(what);
    advance();
    return static_cast<std::size_t>(*number);
  }

  void number(std::string_view what, mpq_class& number) {
    if (!read_plain_number(next(), number))
      fail(fmt::format("{}, {}", what, number_wanted(next())));
    advance();
  }

  [[noreturn]] void fail(std::string_view what) const {
    throw InputError("{}, line {}: expected {}, but {}", file_, line(), what,
                     next().empty() ? "the file ends" : "found " + excerpt(next()));
  }

  [[nodiscard]] std::ptrdiff_t line() const {
    const std::size_t place = next().empty() ? text_.find_last_not_of(" \t\n") + 1 : start_;
    return 1 + std::ranges::count(text_.substr(0, place), '\n');
  }

 private:
  [[nodiscard]] bool is_escape(std::size_t at) const {
    return text_.substr(at).starts_with("\\\"") || text_.substr(at).starts_with("\\\\");
  }
  /// The bytes of the space at that place, or 0.
  [[nodiscard]] std::size_t space_at(std::size_t at) const {
    const char letter = text_[at];
    if (letter == ',' || (letter > 0 && letter <= ' ')) return 1;
    return unusual_space_at(text_.substr(at));
  }
  static bool is_brace(char letter) { return letter == '{' || letter == '}'; }

  void advance() {
    for (start_ = end_; start_ < text_.size() && space_at(start_) > 0;) start_ += space_at(start_);
    end_ = std::min(start_ + 1, text_.size());
    if (is_at_string()) {
      while (end_ < text_.size() && text_[end_] != '"') end_ += is_escape(end_) ? 2U : 1U;
      if (end_++ == text_.size()) {
        throw InputError("{}, line {}: a quote is never closed; write \\\" for one inside a name",
                         file_, line());
      }
    } else if (start_ < text_.size() && !is_brace(text_[start_])) {
      const auto ends_word = [&](char c) { return space_at(end_) > 0 || is_brace(c) || c == '"'; };
      while (end_ < text_.size() && !ends_word(text_[end_])) ++end_;
    }
  }

  std::string_view text_;
  const std::string& file_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
};

}  // namespace standoff
