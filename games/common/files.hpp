// Reading users' files.
#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace standoff {

// Each throws an InputError if the file cannot be read or exceeds 1 GB.

/// Only from a plain file, so that it can be read again.
std::string read_bytes(const std::filesystem::path& path);

/// What a front end hands in from its own memory, under a name that stands where a file's would.
struct Guest {
  /// Of the kind of file that it stands for, with the dot.
  std::string extension{};
  /// The file's contents. If there is an object, it is only a text that changes when that does.
  std::string text{};
  /// A game or a bot that is no text. Whoever reads that kind of file knows its type.
  std::any object{};
};
using Guests = std::map<std::string, Guest, std::less<>>;

/// Every input of a command passes through its reader, which is how no output replaces one.
struct FileReader {
  /// By any name that ICU knows. It holds for a file without a byte order mark.
  std::string encoding = "UTF-8";
  /// Hears of each input, on any thread, and may throw to refuse it.
  std::function<void(const std::filesystem::path&)> on_input{};
  /// They come before files of the same names. It may be null.
  std::shared_ptr<const Guests> guests{};

  /// Null if there is none.
  [[nodiscard]] const Guest* guest(std::string_view name) const;
  template <class Object>
  [[nodiscard]] const Object* guest_object(std::string_view name) const {
    const Guest* const found = guest(name);
    return found == nullptr ? nullptr : std::any_cast<Object>(&found->object);
  }
  /// A short name for the input's contents, as they were saved.
  [[nodiscard]] std::string version(const std::filesystem::path& path) const;

  /// As UTF-8 with LF line ends, from a file or a pipe. Drops a Markdown fence around the whole.
  /// Refuses what is blank or is not text in the encoding.
  [[nodiscard]] std::string text(const std::filesystem::path& path) const;
  /// Announces an input that something else will read, such as a bot's script.
  void announce(const std::filesystem::path& path) const {
    if (on_input) on_input(path);
  }
};

/// Turns the line ends of Windows and of old Macs into LF.
std::string with_plain_line_ends(std::string text);

/// The bytes of a file or a pipe. A signal ends the wait for a pipe.
std::string read_to_end(const std::filesystem::path& path);

/// Throws an InputError if the file's name is that of a spreadsheet program's own format.
void refuse_workbook(const std::filesystem::path& path);

/// Throws an InputError for a folder, a pipe or a device. A missing file passes.
void require_plain_file(const std::filesystem::path& path);

/// Its first bytes. Empty if it cannot be read.
std::string start_of_file(const std::filesystem::path& path, std::size_t most);

/// A short name for some contents, the same on every machine.
std::string digest(std::string_view contents);
/// For a file of any size. Up to 16 MB it is the `digest` of the contents.
std::string digest_of_file(const std::filesystem::path& path);

// The version that stored files carry. See docs/formats.md.

/// `format` is the version as `file` writes it. Throws an InputError unless this release reads it.
void require_known_format(std::string_view file, std::string_view format);

/// The comment that starts an exported CSV table, "# standoff table (format 1) for seat 2 of ...",
/// from its closing bracket on; empty if there is none. Refuses a later format.
std::optional<std::string_view> read_table_stamp(std::string_view text, std::string_view file);

}  // namespace standoff
