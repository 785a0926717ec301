#include "reports/document.hpp"

#include <algorithm>
#include <sstream>

#include "games/common/text.hpp"

namespace standoff::reports {

Paragraph Paragraph::with_hint(std::string_view hint) && {
  if (hint.empty()) return std::move(*this);
  on_pages = on_pages.value_or(text);
  if (!text.empty()) text += ' ';
  text += hint;
  return std::move(*this);
}

std::vector<std::string> Verbatim::lines() const {
  std::vector<std::string> lines;
  std::istringstream stream(replace_all(replace_all(text, "\r\n", "\n"), "\t", "  "));
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

const std::string& gist_of(const Document& document) {
  return document.gist.empty() ? document.finding : document.gist;
}

Document with_opening_as_finding(Document document) {
  document.finding = std::get<Paragraph>(document.sections.front().blocks.front()).text;
  return document;
}

bool is_finding(const Block& block, const Document& document) {
  const auto* const paragraph = std::get_if<Paragraph>(&block);
  return paragraph != nullptr && paragraph->text == document.finding;
}

void add_chapter(Document& whole, std::string key, Document chapter) {
  whole.sections.push_back({std::move(chapter.title), {}});
  if (whole.finding.find(chapter.finding) == std::string::npos) {
    whole.sections.back().blocks.emplace_back(Paragraph{chapter.finding});
  }
  for (Section& section : chapter.sections) {
    std::erase_if(section.blocks, [&](const Block& block) { return is_finding(block, chapter); });
    if (section.heading.empty()) {
      std::ranges::move(section.blocks, std::back_inserter(whole.sections.back().blocks));
    } else {
      ++section.depth;
      whole.sections.push_back(std::move(section));
    }
  }
  whole.sources.insert(whole.sources.end(), chapter.sources.begin(), chapter.sources.end());
  whole.data.emplace_back(std::move(key), std::move(chapter.data));
}

}  // namespace standoff::reports
