// Reading numbers and names that people typed, and writing about them in messages.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace standoff {

/// Removes outer spaces, no-break ones too, and line ends.
std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// For comparing names in any letter case, however their accents are stored.
std::string fold_case(std::string_view text);

struct Character {
  /// Negative for bytes that are not UTF-8.
  std::int32_t code = 0;
  std::string_view bytes;
};
/// Removes the first one from a text that is not empty.
Character take_character(std::string_view& text);

/// The bytes of the no-break space or byte order mark that starts the text, or 0.
std::size_t unusual_space_at(std::string_view text);

/// Makes typographic minus signs and no-break spaces plain, and drops byte order marks. It is for
/// reading numbers; users' own names and strings stay as they were written.
std::string with_plain_signs(std::string_view text);
/// A quick test of whether `with_plain_signs` would change anything.
bool has_typographic_signs(std::string_view text);

/// Empty unless the whole text is such a number, in plain or typographic signs. A real is always
/// finite.
std::optional<std::int64_t> to_integer(std::string_view text);
std::optional<double> to_real(std::string_view text);

template <class Number>
struct Range {
  Number least;
  Number most;
};

/// These throw an InputError that starts with `what`.
std::int64_t read_integer(std::string_view what, std::string_view text, Range<std::int64_t> range);
double read_real(std::string_view what, std::string_view text, Range<double> range);
/// Returns the index of `text` among `choices`.
std::size_t read_choice(std::string_view what, std::string_view text,
                        std::span<const std::string> choices);

/// The place of exactly this name, or else of the only one that differs just in letter case.
std::optional<std::size_t> find_name(std::string_view name, std::span<const std::string> names);

/// For messages: in quotes, and cut if it is long.
std::string excerpt(std::string_view text);

/// The pieces between separators. There is always at least one.
std::vector<std::string> split(std::string_view text, char separator);

/// The items, with the separator between them. `fmt::join` would compile a formatter for each type.
std::string joined(const auto& items, std::string_view separator) {
  std::string text;
  for (std::string_view before; const auto& item : items) {
    text += fmt::format("{}{}", before, item);
    before = separator;
  }
  return text;
}

/// "a, b or c", with the given last word.
std::string list_words(std::span<const std::string> words, std::string_view conjunction);

/// "did you mean 'x'?" if a choice is close to `text`, else "use a, b or c".
std::string suggest(std::string_view text, std::span<const std::string> choices);
/// The one that the fewest edits lead to. There must be some.
const std::string& nearest_choice(std::string_view text, std::span<const std::string> choices);
/// Whether `suggest` would name one of the choices.
bool is_near_miss(std::string_view text, std::span<const std::string> choices);

/// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

}  // namespace standoff
