#include "games/common/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "games/common/descriptor.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

constexpr std::size_t kMostBytes = 1'000'000'000;

[[noreturn]] void refuse_binary(const std::filesystem::path& path) {
  throw InputError("{} is not a text file; save it as plain text or CSV, in UTF-8", path.string());
}

std::string from_utf16(std::string_view bytes, bool little_endian,
                       const std::filesystem::path& path) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto low = static_cast<unsigned char>(bytes[little_endian ? at : at + 1]);
    const auto high = static_cast<unsigned char>(bytes[little_endian ? at + 1 : at]);
    if (low == 0 && high == 0) refuse_binary(path);
    units += static_cast<char16_t>(high << 8U | low);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

[[noreturn]] void refuse_unreadable(const std::filesystem::path& path, int error) {
  throw InputError("cannot read '{}': {}", path.string(),
                   error == EISDIR ? "it is a folder; name a file in it"
                                   : std::generic_category().message(error));
}

/// Unlike a stream of the standard library, this lets a signal end the wait for a pipe.
std::string read_to_end(const std::filesystem::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) refuse_unreadable(path, errno);
  const auto require_within_limit = [&](std::size_t size) {
    if (size <= kMostBytes) return;
    throw InputError("{} is larger than the limit of 1 GB; leave some of it out", path.string());
  };
  require_within_limit(static_cast<std::size_t>(status.st_size));
  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 1 << 16> piece;
  for (ssize_t count = 0; (count = read(file.get(), piece.data(), piece.size())) != 0;) {
    if (count < 0) refuse_unreadable(path, errno);
    require_within_limit(bytes.size() + static_cast<std::size_t>(count));
    bytes.append(piece.data(), static_cast<std::size_t>(count));
  }
  return bytes;
}

/// Removes the byte order mark from the start, and DOS's end-of-file mark from the end.
void remove_file_marks(std::string& text) {
  constexpr std::string_view kByteOrderMark = "\uFEFF";
  std::string_view rest = text;
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  text.erase(0, text.size() - rest.size());
  const std::size_t mark = text.find('\x1A', text.find_last_not_of("\x1A\r\n") + 1);
  if (mark != std::string::npos) text.erase(mark);
}

/// Removes the code fence around text that was pasted from Markdown. Its lines keep their numbers.
void remove_fence(std::string& text) {
  constexpr std::string_view kFence = "```";
  if (!trim(text).starts_with(kFence) || !trim(text).ends_with(kFence)) return;
  const std::size_t open = text.find(kFence);
  const std::size_t body = text.find('\n', open);
  if (body > text.rfind(kFence)) return;
  text.erase(text.rfind(kFence));
  text.erase(open, body - open);
}

/// Names what people most often give in place of text.
void refuse_documents(std::string_view bytes, const std::filesystem::path& path) {
  constexpr std::string_view kSpreadsheet =
      "a spreadsheet, a document or an archive; save it as CSV or plain text";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kSignatures{
      {{"PK\x03\x04", kSpreadsheet},
       {"\xD0\xCF\x11\xE0", kSpreadsheet},
       {"\x1F\x8B", "compressed; unpack it with gunzip"},
       {"\x1BLua", "compiled Lua; name its source"},
       {"%PDF-", "a PDF document; save it as CSV or plain text"},
       {"{\\rtf", "rich text; save it as plain text"}}};
  for (const auto& [signature, what] : kSignatures) {
    if (bytes.starts_with(signature)) {
      throw InputError("{} is not a text file but {}", path.string(), what);
    }
  }
}

}  // namespace

void require_plain_file(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  if (is_directory(status)) refuse_unreadable(path, EISDIR);
  if (is_other(status)) {
    throw InputError("'{}' is a pipe or a device, but it is read more than once; use a plain file",
                     path.string());
  }
}

std::string read_bytes(const std::filesystem::path& path) {
  require_plain_file(path);
  return read_to_end(path);
}

std::string read_text(const std::filesystem::path& path) {
  std::string text = read_to_end(path);
  refuse_documents(text, path);
  const bool is_little = text.starts_with("\xFF\xFE") || (text.size() > 1 && text[1] == '\0');
  if (is_little || text.starts_with("\xFE\xFF") || text.starts_with('\0')) {
    text = from_utf16(text, is_little, path);
  }
  if (text.find('\0') != std::string::npos) refuse_binary(path);
  remove_file_marks(text);
  if (text.find('\r') != std::string::npos) {
    text = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  }
  remove_fence(text);
  if (trim(text).empty()) throw InputError("{} is empty; name another file", path.string());
  return text;
}

std::string digest(std::string_view contents) {
  const boost::uuids::name_generator_sha1 name(boost::uuids::uuid{});
  return to_string(name(std::string(contents)));
}

std::string digest_of_file(const std::filesystem::path& path) {
  constexpr std::uintmax_t kPiece = 16'000'000;
  std::error_code error;
  std::string piece(std::min(kPiece, file_size(path, error)) + 1, '\0');
  std::string so_far;
  std::ifstream file(path, std::ios::binary);
  do {
    file.read(piece.data(), std::ssize(piece));
    so_far = digest(so_far.append(piece, 0, static_cast<std::size_t>(file.gcount())));
  } while (file);
  return so_far;
}

}  // namespace standoff
