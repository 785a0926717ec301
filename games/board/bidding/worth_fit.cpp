#include "games/board/bidding/worth_fit.hpp"

#include <algorithm>
#include <cmath>

namespace standoff::board {
namespace {

/// Student's t for 95%, with one degree of freedom less than the batches.
constexpr double kStudent = 2.0227;
static_assert(kWorthBatches == 40);

constexpr double kFewestSamples = 100;

/// A part gets rows of its own if the whole's bid is wrong for it by so many standard errors, and
/// by this share. With seven splits to try, chance alone then makes about one in 20.
constexpr double kSplitErrors = 3;
constexpr double kSplitShare = 0.1;

struct Line {
  double at_zero = 0;
  double slope = 0;

  [[nodiscard]] double at(Money price) const {
    return at_zero + slope * static_cast<double>(price);
  }
};

Line least_squares(const Moments& sums) {
  if (sums.count == 0) return {};
  const double spread = sums.price_squared - sums.price * sums.price / sums.count;
  const double slope =
      spread < 1 ? 0 : (sums.product - sums.price * sums.advantage / sums.count) / spread;
  return {(sums.advantage - slope * sums.price) / sums.count, slope};
}

/// A rectangle of cells.
struct Region {
  Range<std::size_t> players{2, kMostPlayers};
  Range<std::size_t> bands{0, kCashBands - 1};
};

/// Samples from one game depend on each other, so errors come from leaving out a batch at a time.
class Fit {
 public:
  Fit(const WorthCells& cells, Region region) {
    BatchMoments batches{};
    for (std::size_t players = region.players.least; players <= region.players.most; ++players) {
      for (std::size_t band = region.bands.least; band <= region.bands.most; ++band) {
        for (std::size_t batch = 0; batch < kWorthBatches; ++batch) {
          batches[batch].add(cells[players - 2][band][batch]);
        }
      }
    }
    for (const Moments& batch : batches) total_.add(batch);
    line_ = least_squares(total_);
    for (std::size_t batch = 0; batch < kWorthBatches; ++batch) {
      Moments rest = total_;
      rest.add(batches[batch], -1);
      jackknife_[batch] = least_squares(rest);
    }
    worth_ = break_even(total_.top_price, [&](Money price) {
      const double radius = kStudent * error_at(price);
      return statistics::Estimate{line_.at(price),
                                  {line_.at(price) - radius, line_.at(price) + radius}};
    });
  }

  [[nodiscard]] double samples() const { return total_.count; }
  [[nodiscard]] const statistics::Estimate& worth() const { return worth_; }
  /// Whether winning was still an advantage at the highest price that was tried.
  [[nodiscard]] bool is_open_ended() const {
    return worth_.value == static_cast<double>(total_.top_price);
  }

  /// In standard errors: how clearly these samples speak against that limit.
  [[nodiscard]] double objection_to(double bid) const {
    const Money price = std::min(static_cast<Money>(bid), total_.top_price);
    if (std::abs(static_cast<double>(price) - worth_.value) <= kSplitShare * bid) return 0;
    return std::abs(line_.at(price)) / std::max(error_at(price), kRoundoff);
  }

 private:
  [[nodiscard]] double error_at(Money price) const {
    double squares = 0;
    for (const Line& line : jackknife_) squares += std::pow(line.at(price) - line_.at(price), 2);
    return std::sqrt(squares * (kWorthBatches - 1) / kWorthBatches);
  }

  Moments total_;
  Line line_;
  std::array<Line, kWorthBatches> jackknife_{};
  statistics::Estimate worth_;
};

std::optional<std::array<Region, 2>> best_split(const WorthCells& cells, Region region,
                                                double bid) {
  std::optional<std::array<Region, 2>> best;
  double clearest = kSplitErrors;
  for (const auto side : {&Region::players, &Region::bands}) {
    for (std::size_t last = (region.*side).least; last < (region.*side).most; ++last) {
      std::array halves{region, region};
      (halves[0].*side).most = last;
      (halves[1].*side).least = last + 1;
      const Fit lower(cells, halves[0]);
      const Fit upper(cells, halves[1]);
      if (std::min(lower.samples(), upper.samples()) < kFewestSamples) continue;
      const double objection = std::max(lower.objection_to(bid), upper.objection_to(bid));
      if (objection <= clearest) continue;
      clearest = objection;
      best = halves;
    }
  }
  return best;
}

FittedRow row_of(const Board& board, BidRow row, Region region, const Fit& fit) {
  const std::array<Money, kCashBands> bands = cash_bands(board);
  row.players = region.players;
  row.cash = {bands[region.bands.least],
              region.bands.most + 1 == kCashBands ? kAnyCash : bands[region.bands.most + 1] - 1};
  const auto samples = static_cast<std::uint64_t>(fit.samples());
  if (fit.samples() < kFewestSamples) {
    row.bid = board.groups[row.group].top_price;
    return {row, {}, samples};
  }
  row.bid = fit.is_open_ended() && row.cash.most != kAnyCash
                ? row.cash.most
                : static_cast<Money>(fit.worth().value);
  return {row, fit.worth().interval, samples};
}

}  // namespace

std::vector<FittedRow> fit_rows(const Board& board, std::size_t group, Situation situation,
                                const WorthCells& cells) {
  std::vector<FittedRow> rows;
  for (std::vector<Region> pending(1); !pending.empty();) {
    const Region region = pending.back();
    pending.pop_back();
    const Fit fit(cells, region);
    if (const auto halves = best_split(cells, region, fit.worth().value)) {
      pending.insert(pending.end(), halves->begin(), halves->end());
    } else {
      rows.push_back(row_of(board, {group, situation}, region, fit));
    }
  }
  std::ranges::sort(rows, {},
                    [](const BidRow& row) { return std::pair(row.cash.least, row.players.least); });
  return rows;
}

statistics::Estimate break_even(Money top,
                                const std::function<statistics::Estimate(Money)>& advantage) {
  constexpr Money kMostSteps = 400;
  const Money step = top / kMostSteps + 1;
  statistics::Estimate worth{0, {0, 0}};
  bool is_positive = true;
  bool is_surely_positive = true;
  for (Money price = 0;; price = std::min(price + step, top)) {
    const statistics::Estimate gain = advantage(price);
    is_positive = is_positive && gain.value >= 0;
    is_surely_positive = is_surely_positive && gain.interval.lower > 0;
    if (is_positive) worth.value = static_cast<double>(price);
    if (is_surely_positive) worth.interval.lower = static_cast<double>(price);
    if (gain.interval.upper >= 0) {
      worth.interval.upper = price == top ? kInfinity : static_cast<double>(price + step);
    }
    if (price == top) return worth;
  }
}

}  // namespace standoff::board
