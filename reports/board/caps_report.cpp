#include <fmt/format.h>

#include <algorithm>
#include "reports/board/auction_data.hpp"
#include "reports/board/auction_report.hpp"

namespace standoff::reports {

Figures bound_figures(const auction::CapBounds& bounds,
                      std::optional<std::int64_t> max_bids_any_play) {
  const auto range = [](std::int64_t least, std::int64_t most) {
    return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
  };
  const char* const basis = "proven bound, if all follow their caps";
  Figures figures{
      {"Price", bounds.max_bids == 0 ? "unsold" : range(bounds.min_price, bounds.max_price), basis},
      {"Bids", range(bounds.min_bids, bounds.max_bids), basis},
      {"Turns", fmt::format("at most {}", bounds.max_turns), basis}};
  if (max_bids_any_play) {
    figures.push_back({"Bids without caps", fmt::format("at most {}", *max_bids_any_play),
                       "proven bound for any play: cash alone ends the auction"});
  }
  return figures;
}

Document report_caps(const board::CapQuestion& question, const board::CapAnswer& answer) {
  std::vector<Table::Row> rows;
  for (std::size_t seat = 0; seat < answer.caps.size(); ++seat) {
    rows.push_back(
        {count_cell(seat), question.aggressions[seat], answer.caps[seat], answer.limits[seat]});
  }
  const Table table({{"seat"}, {"aggression", NumberFormat::fixed(3)}, {"cap"}, {"limit"}}, rows);
  Section section{"", {table}};
  if (answer.bounds)
    section.blocks.emplace_back(bound_figures(*answer.bounds, answer.max_bids_any_play));
  section.blocks.emplace_back(Paragraph{fmt::format(
      "Each cap is round({} × (1 + 0.4 × aggression)), exactly as doubles give it. {}",
      question.list_price,
      answer.bounds
          ? fmt::format("Bidding opens at {} and rises by {}; the seating decides where in "
                        "the bounds it ends.",
                        question.steps.opening, question.steps.increment)
          : "For the bounds, give each bot's aggression, as in 0.5,0.25.")});
  for (std::size_t seat = 0; seat < answer.caps.size(); ++seat) {
    if (answer.caps[seat] == answer.exact_caps[seat]) continue;
    section.blocks.emplace_back(Paragraph{fmt::format(
        "Exact arithmetic would give seat {} a cap of {}.", seat, answer.exact_caps[seat])});
  }
  return {
      "auction",
      fmt::format("Caps for a list price of {}", question.list_price),
      {std::move(section)},
      {{"list_price", question.list_price},
       {"opening_price", question.steps.opening},
       {"increment", question.steps.increment},
       {"caps", Data::array_of(answer.caps)},
       {"exact_half_up", Data::array_of(answer.exact_caps)},
       {"limits", Data::array_of(answer.limits)},
       {"bounds", answer.bounds ? bounds_data(*answer.bounds, answer.max_bids_any_play) : Data()}},
      table,
      answer.bounds && answer.bounds->max_bids > 0
          ? fmt::format("If all follow their caps, the lot sells for {} to {} (proven).",
                        answer.bounds->min_price, answer.bounds->max_price)
          : fmt::format("The highest cap is exactly {}.", std::ranges::max(answer.caps))};
}

}  // namespace standoff::reports
