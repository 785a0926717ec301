#include "reports/arena/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/common/text.hpp"
#include "reports/figures.hpp"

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
          {"seed", request.settings.context.seed},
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
        {Paragraph().with_hint("For the result, repeat the command without --shard, and with "
                               "--journal once for each shard's file.")}}},
      run_data(request, coverage)};
  document.data.insert(document.data.end(), {{"units", coverage.units}, {"units_done", done}});
  document.main_table.emplace(std::vector<Column>{{"units"}, {"units_done"}},
                              std::vector<Table::Row>{{static_cast<std::int64_t>(coverage.units),
                                                       static_cast<std::int64_t>(done)}});
  add_reading(document, request.game.read_as, request.game.notes);
  add_journal_note(document, request, coverage);
  document.finding = fmt::format("This shard is done: {} of the run's {} are in its journal.",
                                 with_commas(done), count_of(coverage.units, "unit", "units"));
  return document;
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

Data exploitability_data(const arena::Exploitability& exploitability) {
  return Data::Object{{"lower", exploitability.bounds.lower},
                      {"upper", exploitability.bounds.upper},
                      {"estimate", exploitability.estimate},
                      {"method", exploitability.method},
                      {"unit", exploitability.unit}};
}

Figures exploitability_figures(const arena::Exploitability& exploitability) {
  const auto [lower, upper] = exploitability.bounds;
  const double magnitude = exploitability.payoff_magnitude;
  if (!exploitability.is_sampled && !std::isfinite(upper)) {
    const NumberFormat format = format_up_to(lower);
    return {{"Exploitability",
             "at least " + format_number(round_outwards({lower, lower}, format).lower, format),
             exploitability.unit + "; proven, and it may be unbounded"}};
  }
  if (!exploitability.is_sampled) {
    Figure figure = exact_or_proven("Exploitability", exploitability.bounds, magnitude);
    figure.basis = exploitability.unit + "; " + figure.basis;
    return {figure};
  }
  const NumberFormat format = NumberFormat::fixed(4).for_magnitude(magnitude);
  // Less than a billionth above a round number is the proof's allowance for rounding.
  const Bounds shown = round_outwards({lower, upper - 1e-9 * magnitude}, format);
  Figures figures{
      {"Exploitability", format_number(exploitability.estimate, format),
       exploitability.unit + "; an estimate of what the response found gains"},
      {"At least", format_number(shown.lower, format), "with 95% confidence, from fresh games"}};
  if (std::isnan(exploitability.estimate))
    figures = {{"Exploitability", "unknown", "no response was scored"}};
  if (std::isfinite(upper)) {
    figures.push_back({"At most", format_number(shown.upper, format), "proven bound"});
  }
  return figures;
}

Figures upper_bound_figures(const arena::Exploitability& exploitability) {
  if (!exploitability.is_sampled || !std::isfinite(exploitability.bounds.upper)) return {};
  return {exploitability_figures(exploitability).back()};
}

std::string exploitability_in_words(const arena::Exploitability& exploitability) {
  if (std::isnan(exploitability.estimate)) return "an unknown amount";
  const auto [lower, upper] = exploitability.bounds;
  if (!exploitability.is_sampled && !std::isfinite(upper)) {
    const Figure figure = exploitability_figures(exploitability).front();
    return fmt::format("{} ({})", figure.value, figure.basis);
  }
  const NumberFormat format =
      exploitability.estimate < 1e-9 * exploitability.payoff_magnitude
          ? NumberFormat::fixed(4).for_magnitude(exploitability.payoff_magnitude)
          : format_up_to(exploitability.estimate).finer(2);
  const std::string estimate = format_number(exploitability.estimate, format);
  if (exploitability.is_sampled) {
    return fmt::format("an estimated {} ({}; at least {} with 95% confidence)", estimate,
                       exploitability.unit,
                       format_number(round_outwards({lower, upper}, format).lower, format));
  }
  if (exploitability.method == "exact" && upper - lower < std::pow(10.0, -format.decimals) / 2) {
    return fmt::format("{} ({}; exact to these digits)", estimate, exploitability.unit);
  }
  return fmt::format("an amount proven to lie in {} ({})", format_interval({lower, upper}, format),
                     exploitability.unit);
}

Chart exploitability_chart(std::string title, std::string subject,
                           std::span<const NamedExploitability> agents) {
  std::vector<RangePlot::Row> rows;
  double largest = 0;
  bool has_dot = false;
  bool has_bracket = false;
  bool has_estimate = false;
  bool has_open_end = false;
  for (const auto& [name, found] : agents) {
    const bool is_exact = !found.is_sampled && found.method == "exact";
    rows.push_back({name + (found.is_sampled ? "*" : ""), {{found.estimate}}});
    if (!is_exact) rows.back().readings.front().interval = found.bounds;
    largest = std::max(largest, found.estimate);
    (is_exact ? has_dot : found.is_sampled ? has_estimate : has_bracket) = true;
    has_open_end = has_open_end || std::isinf(found.bounds.upper);
  }
  const std::string caption =
      fmt::format("{}{}{}", has_dot ? "A value without a bracket is exact. " : "",
                  has_bracket ? "A bracket is proven. " : "",
                  has_estimate ? "With *, the value is an estimate from play, the bracket's lower "
                                 "end holds with 95% confidence, and its upper end is proven."
                               : "");
  return Chart{
      std::move(title),
      RangePlot{{"exploitability, in payoff per game", format_up_to(largest).finer(1), {0}},
                std::move(subject),
                std::move(rows)},
      std::string(trim(caption))}
      .read_as(has_open_end ? "A dotted line has no known end." : "");
}

}  // namespace standoff::reports
