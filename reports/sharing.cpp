#include "reports/sharing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "games/arena/agent_spec.hpp"
#include "games/arena/outside/bot_files.hpp"
#include "games/common/text.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

/// Empty unless the spec is of an outside bot.
std::optional<std::string> public_name_of(std::string_view spec) {
  constexpr std::array<std::string_view, 4> kProtocols{"stdio:", "exitcode:", "jsonl:", "policy:"};
  const auto [label, agent] = arena::split_label(spec);
  if (std::ranges::any_of(kProtocols,
                          [text = agent](auto start) { return text.starts_with(start); })) {
    return label.empty()
               ? arena::program_name(arena::split_words(agent.substr(agent.find(':') + 1)))
               : std::string(label);
  }
  const std::filesystem::path entry(agent);
  const std::string extension = lower_case(entry.extension().string());
  if ((extension != ".hpp" && extension != ".h") || !entry.has_parent_path()) return std::nullopt;
  return label.empty() ? entry.filename().string() : std::string(label);
}

/// Visits every string that a page may show.
class Renamer {
 public:
  explicit Renamer(const PublicNames& names) : names_(names) {}

  template <class... Parts>
  void all(Parts&... parts) const {
    ((*this)(parts), ...);
  }

  void operator()(std::string& text) const { text = names_.in(text); }
  template <class Item>
  void operator()(std::vector<Item>& items) const {
    std::ranges::for_each(items, *this);
  }
  template <class Item>
  void operator()(std::optional<Item>& item) const {
    if (item) (*this)(*item);
  }
  template <class... Kinds>
  void operator()(std::variant<Kinds...>& item) const {
    std::visit(*this, item);
  }

  void operator()(Section& section) const { all(section.heading, section.blocks); }
  void operator()(Paragraph& paragraph) const { all(paragraph.text); }
  void operator()(Verbatim& lines) const { all(lines.text); }
  void operator()(Figure& figure) const { all(figure.label, figure.value, figure.basis); }
  void operator()(Widget& widget) const { all(widget.data, widget.fallback); }
  void operator()(Chart& chart) const {
    all(chart.title, chart.plot, chart.caption, chart.table, chart.how_to_read);
  }

  void operator()(Table& table) const {
    std::vector<Column> columns = table.columns();
    for (Column& column : columns) all(column.name);
    table = {std::move(columns), table.size(), [table, *this](const Table::RowVisitor& visit) {
               table.for_each_row([&](Table::Row row) {
                 for (Cell& cell : row) {
                   if (auto* const text = std::get_if<std::string>(&cell)) all(*text);
                 }
                 visit(row);
               });
             }};
  }

  void operator()(Data& data) const {
    Data::Value value = data.value();
    if (auto* const text = std::get_if<std::string>(&value)) {
      data = names_.in(*text);
    } else if (auto* const items = std::get_if<Data::Array>(&value)) {
      all(*items);
      data = std::move(*items);
    } else if (auto* const members = std::get_if<Data::Object>(&value)) {
      for (auto& [key, member] : *members) all(key, member);
      data = std::move(*members);
    }
  }

  void operator()(NameAxis& axis) const { all(axis.label, axis.names); }
  void operator()(RangePlot& plot) const {
    all(plot.axis.label, plot.subject, plot.series);
    for (RangePlot::Row& row : plot.rows) all(row.name);
    if (plot.reference) all(plot.reference->name);
  }
  void operator()(LinePlot& plot) const {
    all(plot.positions, plot.axis.label);
    for (LinePlot::Line& line : plot.lines) all(line.name);
  }
  void operator()(HeatMap& map) const { all(map.rows, map.columns, map.scale.label); }
  void operator()(MixMap& map) const { all(map.rows, map.columns, map.name, map.other_name); }
  void operator()(RingMap& map) const { all(map.scale.label); }
  void operator()(TileMap& map) const { all(map.names); }

 private:
  const PublicNames& names_;
};

bool is_left_out(const Block& block) {
  const auto* const paragraph = std::get_if<Paragraph>(&block);
  const auto* const lines = std::get_if<Verbatim>(&block);
  const auto* const figures = std::get_if<Figures>(&block);
  return (paragraph != nullptr && paragraph->on_pages == "") ||
         (figures != nullptr && figures->empty()) || (lines != nullptr && lines->is_private);
}

}  // namespace

PublicNames::PublicNames(std::span<const std::string> words) {
  std::vector<std::string> taken;
  for (const std::string& word : words) {
    const std::string spec = word.starts_with("--") ? word.substr(word.find('=') + 1) : word;
    const std::optional<std::string> name = public_name_of(spec);
    if (!name || std::ranges::count(aliases_, spec, &Alias::spec) > 0) continue;
    taken.push_back(*name);
    const auto copy = std::ranges::count(taken, *name);
    const std::string unique = copy > 1 ? fmt::format("{} ({})", *name, copy) : *name;
    aliases_.insert(aliases_.end(),
                    {{spec, unique}, {arena::quote_word(spec), arena::quote_word(unique)}});
  }
  rank_by(aliases_, [](const Alias& alias) { return alias.spec.size(); });
}

std::string PublicNames::in(std::string_view text) const {
  std::string shown(text);
  for (const Alias& alias : aliases_) shown = replace_all(shown, alias.spec, alias.name);
  return shown;
}

Document for_sharing(const Document& document, const PublicNames& names) {
  Document page{.kind = document.kind,
                .title = document.title,
                .sections = document.sections,
                .finding = document.finding};
  std::erase_if(page.sections, [](const Section& section) {
    return !section.blocks.empty() && std::ranges::all_of(section.blocks, is_left_out);
  });
  for (Section& section : page.sections) {
    std::erase_if(section.blocks, is_left_out);
    for (Block& block : section.blocks) {
      if (auto* const paragraph = std::get_if<Paragraph>(&block))
        paragraph->text = paragraph->on_pages.value_or(paragraph->text);
    }
  }
  if (names.hides_any()) Renamer(names).all(page.title, page.finding, page.sections);
  return page;
}

}  // namespace standoff::reports
