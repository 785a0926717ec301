#include "reports/tabular/reports.hpp"

#include <fmt/format.h>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/tabular/parts.hpp"

namespace standoff::reports {

namespace {

arena::Exploitability proven_exploitability(const tabular::ExportedTable& exported) {
  const Bounds bounds = exported.exploitability;
  return {.bounds = bounds,
          .estimate = bounds.middle(),
          .method = bounds.width() <= 1e-9 * exported.payoff_magnitude ? "exact" : "bracket",
          .payoff_magnitude = exported.payoff_magnitude};
}

}  // namespace

Data::Object export_data(const tabular::ExportedTable& exported) {
  const Bounds bounds = exported.exploitability;
  Data::Object caps;
  for (std::size_t field = 0; field < exported.legend.fields.size(); ++field) {
    if (const auto cap = exported.cap_of(field))
      caps.emplace_back(exported.legend.fields[field], *cap);
  }
  Data::Object data{
      {"game", exported.legend.spec},
      {"seat", seat_number(exported.seat)},
      {"exploitability", exploitability_data({bounds, bounds.middle()})},
      {"cap", exported.legend.is_grid() ? Data(exported.table.cap) : Data(std::move(caps))},
      {"digits", exported.table.digits}};
  if (const auto& against = exported.against) {
    data.emplace_back("against",
                      Data::Object{{"agent", against->agent},
                                   {"mean", against->payoff.middle()},
                                   {"lower", against->payoff.lower},
                                   {"upper", against->payoff.upper},
                                   {"equilibrium_mean", against->equilibrium_payoff.middle()}});
  }
  return data;
}

Document report_export(const tabular::ExportedTable& exported, std::span<const WrittenFile> files) {
  const tabular::CompactTable& table = exported.table;
  const double magnitude = exported.payoff_magnitude;
  std::string caps;
  for (std::size_t field = 0; field < (exported.legend.is_grid() ? 1 : table.fields); ++field) {
    if (const auto cap = exported.cap_of(field))
      caps += fmt::format("{} capped at {}, ", exported.legend.fields[field], *cap);
  }
  Figures figures{
      {"Limit", format_shortest(exported.limit), "on what a best response may gain"},
      {"Rows", with_commas(table.row_count()),
       fmt::format("{}probabilities to {}", caps,
                   count_of(static_cast<std::uint64_t>(table.digits), "decimal", "decimals"))}};
  std::string finding = fmt::format("A best response to this table gains {}.",
                                    exploitability_in_words(proven_exploitability(exported)));
  if (const auto& against = exported.against) {
    const Figure payoff = exact_or_proven("", against->payoff, magnitude);
    finding =
        fmt::format("Against {}, this table gets {} a game ({}), and the equilibrium gets {}. {}",
                    against->agent, payoff.value, payoff.basis,
                    exact_or_proven("", against->equilibrium_payoff, magnitude).value, finding);
  }
  Data file_data = add_written_files(figures, files);

  Document document{.kind = "export",
                    .title = title_of(exported.legend, exported.seat) + ": a table for a bot",
                    .sections = {{"", {figures}}},
                    .data = export_data(exported),
                    .finding = std::move(finding)};
  if (!exported.is_within_limit())
    lead_with_missed_limit(document, exported.limit, exported.exploitability.upper);
  document.data.insert(document.data.end(), {{"rows", table.row_count()},
                                             {"max_exploitability", exported.limit},
                                             {"files", std::move(file_data)}});
  return document;
}

void add_other_seat(Document& document, const tabular::ExportedTable& exported) {
  document.sections.front().blocks.emplace_back(Paragraph{
      fmt::format("The bot plays either seat. In seat {} it uses a second table of {}, against "
                  "which a best response gains {}.",
                  seat_number(exported.seat), count_of(exported.table.row_count(), "row", "rows"),
                  exploitability_in_words(proven_exploitability(exported)))});
  document.data.emplace_back("other_seat", export_data(exported));
}

}  // namespace standoff::reports
