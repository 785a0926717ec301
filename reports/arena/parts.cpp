#include "reports/arena/parts.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"

namespace standoff::reports {
namespace {

/// A cause may quote what the bot wrote, which may be a line meant for its log.
std::string without_quotation(std::string cause) {
  const std::size_t open = cause.find('\'');
  return open == std::string::npos
             ? cause
             : cause.replace(open, cause.rfind('\'') + 1 - open, "a stray line");
}

}  // namespace

Data::Object run_data(const ArenaRequest& request, const arena::Coverage& coverage) {
  return {{"game", request.game.spec},
          {"seed", request.settings.seed},
          {"complete", coverage.is_whole()}};
}

Document report_shard(std::string kind, const ArenaRequest& request,
                      const arena::Coverage& coverage) {
  const arena::Shard shard = request.settings.shard;
  const std::uint64_t done = coverage.from_journals + coverage.played;
  Document document{
      std::move(kind),
      fmt::format("{}: shard {} of {}", request.game.title, shard.index + 1, shard.count),
      {{"",
        {Paragraph{fmt::format("This shard is done: {} of the run's {} are in its journal. For the "
                               "result, repeat the command without --shard, and with --journal "
                               "once for each shard's file.",
                               with_commas(done), count_of(coverage.units, "unit", "units"))}}}},
      run_data(request, coverage)};
  document.data.insert(document.data.end(), {{"units", coverage.units}, {"units_done", done}});
  document.main_table.emplace(std::vector<Column>{{"units"}, {"units_done"}},
                              std::vector<Table::Row>{{static_cast<std::int64_t>(coverage.units),
                                                       static_cast<std::int64_t>(done)}});
  add_reading(document, request.game.read_as, request.game.notes);
  add_journal_note(document, request, coverage);
  return with_opening_as_finding(std::move(document));
}

void add_reading(Document& document, const std::string& read_as,
                 const std::vector<std::string>& notes) {
  if (read_as.empty()) return;
  std::vector<Block>& blocks = document.sections.front().blocks;
  blocks.emplace_back(Paragraph{"The file was read as " + read_as + '.'});
  for (const std::string& note : notes) blocks.emplace_back(Paragraph{note, true});
  document.data.insert(document.data.end(),
                       {{"read_as", read_as}, {"notes", Data::array_of(notes)}});
}

void add_journal_note(Document& document, const ArenaRequest& request,
                      const arena::Coverage& coverage) {
  if (request.settings.journals.empty()) return;
  document.sections.front().blocks.emplace_back(Paragraph{
      .text = fmt::format(
          "{} of {} came from the journal, and {} played now.", with_commas(coverage.from_journals),
          count_of(coverage.units, "unit", "units"), count_of(coverage.played, "was", "were")),
      .on_pages = ""});
}

void add_forfeits(Document& document, std::span<const arena::Entrant> entrants,
                  std::span<const arena::Tally> totals) {
  Section section{"Forfeits", {}};
  Data::Array records;
  for (std::size_t index = 0; index < totals.size(); ++index) {
    const std::optional<arena::ForfeitNote>& first = totals[index].first_forfeit;
    if (!first) continue;
    const std::string& label = entrants[index].label;
    const std::string opening = fmt::format("{} forfeited {}. The first time, it ", label,
                                            count_of(totals[index].forfeits, "game", "games"));
    section.blocks.emplace_back(Paragraph{
        opening + first->cause + (first->stderr_tail.empty() ? "." : ". Its standard error ended:"),
        true, opening + without_quotation(first->cause) + '.'});
    if (!first->stderr_tail.empty())
      section.blocks.emplace_back(Verbatim{.text = first->stderr_tail, .is_private = true});
    records.emplace_back(Data::Object{{"agent", label},
                                      {"forfeits", totals[index].forfeits},
                                      {"cause", first->cause},
                                      {"stderr", first->stderr_tail}});
  }
  if (!records.empty()) document.sections.push_back(std::move(section));
  document.data.emplace_back("first_forfeits", std::move(records));
}

std::string count_of(std::uint64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

}  // namespace standoff::reports
