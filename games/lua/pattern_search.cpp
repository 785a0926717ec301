#include "games/lua/pattern_search.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace standoff::lua {
namespace {

/// A step looks at one character, and takes less time than an instruction does.
constexpr std::size_t kStepsPerInstruction = 4;
constexpr std::size_t kStepsPerReport = 4000;
/// Lua calls a pattern too complex at a depth of 200.
constexpr int kDeepestMatch = 250;

/// Whether the letter is in the class that `%` and `name` stand for.
bool is_in_named_class(unsigned char letter, unsigned char name) {
  const auto unless_negated = [name](int is_in) { return (is_in != 0) == (name >= 'a'); };
  switch (std::tolower(name)) {
    case 'a':
      return unless_negated(std::isalpha(letter));
    case 'c':
      return unless_negated(std::iscntrl(letter));
    case 'd':
      return unless_negated(std::isdigit(letter));
    case 'g':
      return unless_negated(std::isgraph(letter));
    case 'l':
      return unless_negated(std::islower(letter));
    case 'p':
      return unless_negated(std::ispunct(letter));
    case 's':
      return unless_negated(std::isspace(letter));
    case 'u':
      return unless_negated(std::isupper(letter));
    case 'w':
      return unless_negated(std::isalnum(letter));
    case 'x':
      return unless_negated(std::isxdigit(letter));
    case 'z':
      return unless_negated(letter == 0 ? 1 : 0);
    default:
      return letter == name;
  }
}

/// `set` is one well-formed class, such as `x`, `.`, `%d` or `[^a-f%s]`.
bool is_in_class(unsigned char letter, std::string_view set) {
  const auto code = [set](std::size_t place) { return static_cast<unsigned char>(set[place]); };
  if (set[0] == '%') return is_in_named_class(letter, code(1));
  if (set[0] != '[') return set[0] == '.' || code(0) == letter;
  const bool is_negated = set[1] == '^';
  const std::size_t close = set.size() - 1;
  for (std::size_t place = is_negated ? 2 : 1; place < close; ++place) {
    bool is_in = code(place) == letter;
    if (set[place] == '%') {
      is_in = is_in_named_class(letter, code(++place));
    } else if (set[place + 1] == '-' && place + 2 < close) {
      is_in = code(place) <= letter && letter <= code(place + 2);
      place += 2;
    }
    if (is_in) return !is_negated;
  }
  return is_negated;
}

/// Whether a `%b`, a `%f` or a back reference comes first.
bool starts_with_escape(std::string_view items) {
  return items.size() > 1 && items[0] == '%' &&
         (items[1] == 'b' || items[1] == 'f' || (items[1] >= '0' && items[1] <= '9'));
}

}  // namespace

PatternSearch::PatternSearch(std::string_view subject, std::string_view pattern, Caret caret,
                             std::function<void(std::int64_t)> spend)
    : subject_(subject),
      is_anchored_(caret == Caret::Anchors && pattern.starts_with('^')),
      pattern_(pattern.substr(is_anchored_ ? 1 : 0)),
      spend_(std::move(spend)) {}

std::optional<std::size_t> PatternSearch::search(std::size_t from, std::size_t unwanted_end) {
  std::optional<std::size_t> found;
  for (std::size_t at = from; at <= subject_.size() && !found && !is_malformed_; ++at) {
    captures_.clear();
    if (const std::size_t end = match(at, 0); end != kNone && end != unwanted_end) found = end;
    if (is_anchored_) break;
  }
  spend_(static_cast<std::int64_t>(std::exchange(steps_, 0) / kStepsPerInstruction));
  return found;
}

std::size_t PatternSearch::match(std::size_t at, std::size_t item) {
  if (depth_ == kDeepestMatch) return give_up();
  ++depth_;
  const std::size_t end = match_items(at, item);
  --depth_;
  return end;
}

std::size_t PatternSearch::match_items(std::size_t at, std::size_t item) {
  while (at != kNone && !is_malformed_) {
    count(1);
    const std::string_view rest = pattern_.substr(item);
    if (rest.empty()) return at;
    if (rest[0] == '(' || rest[0] == ')') return match_capture(at, item);
    if (rest == "$") return at == subject_.size() ? at : kNone;
    if (starts_with_escape(rest)) {
      at = match_escape(at, item);
      continue;
    }
    const std::string_view set = class_at(item);
    if (set.empty()) return give_up();
    item += set.size();
    const char suffix = item < pattern_.size() ? pattern_[item] : ' ';
    const bool may_be_absent = std::string_view("*-?").find(suffix) != std::string_view::npos;
    if (!has_member_at(at, set)) {
      if (!may_be_absent) return kNone;
      ++item;
    } else if (suffix == '?') {
      if (const std::size_t end = match(at + 1, ++item); end != kNone) return end;
    } else if (may_be_absent || suffix == '+') {
      return match_repetition(at, set, item);
    } else {
      ++at;
    }
  }
  return kNone;
}

std::size_t PatternSearch::match_capture(std::size_t at, std::size_t item) {
  if (pattern_[item] == '(') {
    const bool is_position = pattern_.substr(item).starts_with("()");
    captures_.push_back({at, kNone, !is_position});
    const std::size_t end = match(at, item + (is_position ? 2 : 1));
    if (end == kNone) captures_.pop_back();
    return end;
  }
  std::size_t last = captures_.size();
  while (last > 0 && !captures_[last - 1].is_open) --last;
  if (last == 0) return give_up();
  const Capture open = captures_[--last];
  captures_[last] = {open.start, at, false};
  const std::size_t end = match(at, item + 1);
  if (end == kNone) captures_[last] = open;
  return end;
}

std::size_t PatternSearch::match_repetition(std::size_t at, std::string_view set,
                                            std::size_t suffix) {
  if (pattern_[suffix] == '-') {
    for (;; ++at) {
      const std::size_t end = match(at, suffix + 1);
      if (end != kNone || is_malformed_ || !has_member_at(at, set)) return end;
    }
  }
  const std::size_t shortest = pattern_[suffix] == '+' ? at + 1 : at;
  while (has_member_at(at, set)) ++at;
  for (;; --at) {
    const std::size_t end = match(at, suffix + 1);
    if (end != kNone || is_malformed_ || at == shortest) return end;
  }
}

std::size_t PatternSearch::match_escape(std::size_t at, std::size_t& item) {
  const char kind = pattern_[item + 1];
  item += 2;
  if (kind == 'b') {
    item += 2;
    if (item > pattern_.size()) return give_up();
    return match_balanced(at, pattern_[item - 2], pattern_[item - 1]);
  }
  if (kind == 'f') {
    const std::string_view set = pattern_.substr(item).starts_with('[') ? class_at(item) : "";
    if (set.empty()) return give_up();
    item += set.size();
    count(set.size());
    // Beyond each end of the subject lies a zero.
    const auto is_in = [&](std::size_t place) {
      const char letter = place < subject_.size() ? subject_[place] : '\0';
      return is_in_class(static_cast<unsigned char>(letter), set);
    };
    return !is_in(at == 0 ? kNone : at - 1) && is_in(at) ? at : kNone;
  }
  const auto number = static_cast<std::size_t>(kind - '0');
  if (number == 0 || number > captures_.size() || captures_[number - 1].is_open) return give_up();
  const Capture& capture = captures_[number - 1];
  if (capture.end == kNone) return kNone;
  const std::string_view text = subject_.substr(capture.start, capture.end - capture.start);
  const std::string_view rest = subject_.substr(at);
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(text, rest).in1 - text.begin());
  count(same);
  return same == text.size() ? at + same : kNone;
}

std::size_t PatternSearch::match_balanced(std::size_t at, char open, char close) {
  if (!subject_.substr(at).starts_with(open)) return kNone;
  for (std::size_t unclosed = 1; ++at < subject_.size(); count(1)) {
    if (subject_[at] == close) {
      if (--unclosed == 0) return at + 1;
    } else if (subject_[at] == open) {
      ++unclosed;
    }
  }
  return kNone;
}

std::string_view PatternSearch::class_at(std::size_t item) const {
  const std::string_view rest = pattern_.substr(item);
  if (rest[0] == '%') return rest.size() > 1 ? rest.substr(0, 2) : "";
  if (rest[0] != '[') return rest.substr(0, 1);
  // The first member of a set may be a `]`.
  for (std::size_t place = rest.starts_with("[^") ? 2 : 1; place < rest.size();) {
    place += rest[place] == '%' ? 2U : 1U;
    if (place < rest.size() && rest[place] == ']') return rest.substr(0, place + 1);
  }
  return {};
}

bool PatternSearch::has_member_at(std::size_t at, std::string_view set) {
  count(1 + set.size() / kStepsPerInstruction);
  return at < subject_.size() && is_in_class(static_cast<unsigned char>(subject_[at]), set);
}

void PatternSearch::count(std::size_t steps) {
  steps_ += steps;
  if (steps_ < kStepsPerReport) return;
  spend_(static_cast<std::int64_t>(std::exchange(steps_, 0) / kStepsPerInstruction));
}

std::size_t PatternSearch::give_up() {
  is_malformed_ = true;
  return kNone;
}

}  // namespace standoff::lua
