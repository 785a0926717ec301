#include "games/common/files.hpp"

#include <array>
#include <boost/locale/encoding_utf.hpp>
#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff {
namespace {

constexpr std::size_t kMostBytes = 1'000'000'000;

std::string from_utf16(std::string_view bytes, bool little_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto low = static_cast<unsigned char>(bytes[little_endian ? at : at + 1]);
    const auto high = static_cast<unsigned char>(bytes[little_endian ? at + 1 : at]);
    units += static_cast<char16_t>(high << 8U | low);
  }
  return boost::locale::conv::utf_to_utf<char>(units);
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (file && bytes.size() <= kMostBytes) {
    file.read(piece.data(), piece.size());
    bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (bytes.size() > kMostBytes)
    throw InputError("{} is larger than the limit of 1 GB", path.string());
  if (!file.eof() || file.bad()) {
    throw InputError("cannot read '{}': {}", path.string(), std::generic_category().message(errno));
  }
  return bytes;
}

std::string read_text(const std::filesystem::path& path) {
  std::string text = read_bytes(path);
  const bool is_little = text.starts_with("\xFF\xFE") || (text.size() > 1 && text[1] == '\0');
  if (is_little || text.starts_with("\xFE\xFF") || text.starts_with('\0')) {
    text = from_utf16(text, is_little);
  }
  if (text.starts_with("PK\x03\x04") || text.find('\0') != std::string::npos) {
    throw InputError("{} is not a text file; save it as plain text or CSV", path.string());
  }
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kPlain{{{"\uFEFF", ""},
                                                                                 {"\r\n", "\n"},
                                                                                 {"\r", "\n"},
                                                                                 {"\u2212", "-"},
                                                                                 {"\u00A0", " "},
                                                                                 {"\u202F", " "},
                                                                                 {"\x1A", ""}}};
  for (const auto& [fancy, plain] : kPlain) text = replace_all(text, fancy, plain);
  return text;
}

std::string digest(std::string_view contents) {
  const boost::uuids::name_generator_sha1 name(boost::uuids::uuid{});
  return to_string(name(std::string(contents)));
}

}  // namespace standoff
