#include "games/common/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unicode/ucnv.h>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "games/common/handles.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

constexpr std::size_t kMostBytes = 1'000'000'000;

[[noreturn]] void refuse_unreadable(const std::filesystem::path& path, int error) {
  throw InputError("cannot read '{}': {}", path.string(),
                   error == EISDIR ? "it is a folder; name a file in it"
                                   : std::generic_category().message(error));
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

std::string to_utf8(const std::string& bytes, const std::string& encoding,
                    const std::string& file) {
  const auto size = static_cast<std::int32_t>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
  const std::string name = marked != nullptr ? marked : encoding;
  const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
  if (U_FAILURE(status) != 0 || name.empty()) {
    throw InputError("--encoding: '{}' is unknown; use a name such as windows-1252", name);
  }
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  // The first pass only measures.
  std::string text;
  for (int pass = 0; pass < 2; ++pass) {
    status = U_ZERO_ERROR;
    text.resize(static_cast<std::size_t>(
        ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), text.data(),
                           static_cast<std::int32_t>(text.size()), bytes.data(), size, &status)));
  }
  if ((U_FAILURE(status) != 0 ? bytes : text).find('\0') != std::string::npos) {
    throw InputError(
        "{} is not a text file; save it as CSV or plain text, or name an --encoding such as "
        "UTF-16LE",
        file);
  }
  if (U_FAILURE(status) != 0) {
    throw InputError(
        "{}, line {} is not in {}; name the file's --encoding, which is most often windows-1252",
        file, std::ranges::count(text, '\n') + 1, name);
  }
  return text;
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

void refuse_workbook(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (extension.starts_with(".xls") || extension == ".ods" || extension == ".numbers") {
    throw InputError("{} is a workbook; save the sheet as CSV", path.string());
  }
}

std::string start_of_file(const std::filesystem::path& path, std::size_t most) {
  std::string start(most, ' ');
  start.resize(
      static_cast<std::size_t>(std::ifstream(path).read(start.data(), std::ssize(start)).gcount()));
  return start;
}

std::string read_bytes(const std::filesystem::path& path) {
  require_plain_file(path);
  return read_to_end(path);
}

std::string with_plain_line_ends(std::string text) {
  if (text.find('\r') == std::string::npos) return text;
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

const Guest* FileReader::guest(std::string_view name) const {
  if (!guests) return nullptr;
  const auto found = guests->find(name);
  return found == guests->end() ? nullptr : &found->second;
}

std::string FileReader::version(const std::filesystem::path& path) const {
  const Guest* const found = guest(path.native());
  return digest(found != nullptr ? found->text : read_bytes(path));
}

std::string FileReader::text(const std::filesystem::path& path) const {
  if (const Guest* const found = guest(path.native())) return found->text;
  announce(path);
  refuse_workbook(path);
  std::string text = to_utf8(read_to_end(path), encoding, path.string());
  remove_file_marks(text);
  text = with_plain_line_ends(std::move(text));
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

void require_known_format(std::string_view file, std::string_view format) {
  constexpr int kNewest = 1;
  const double number = to_real(format).value_or(0);
  if (number > kNewest) {
    throw InputError("{} has format {}, so it is from a later version and needs a newer standoff",
                     file, format);
  }
  if (number != kNewest) throw InputError("{}: format must be {}, not '{}'", file, kNewest, format);
}

std::optional<std::string_view> read_table_stamp(std::string_view text, std::string_view file) {
  constexpr std::string_view kStart = "standoff table (format ";
  // People put titles above it, and spreadsheets put quotes around it.
  const std::size_t start = text.find(kStart);
  if (start == std::string_view::npos) return std::nullopt;
  text.remove_prefix(start + kStart.size());
  text = text.substr(0, text.find('\n'));
  const std::string_view format = text.substr(0, text.find(')'));
  require_known_format(file, format);
  return text.substr(format.size());
}

}  // namespace standoff
