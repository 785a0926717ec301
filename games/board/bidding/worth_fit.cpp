#include "games/board/bidding/worth_fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "solvers/statistics/additive_model.hpp"

namespace standoff::board {
namespace {

using statistics::AdditiveModel;
using statistics::Factor;

/// Sorts the rows by `key`.
Factor factor_of(std::span<const FittedRow> rows, double spread, const auto& key) {
  std::map<decltype(key(rows.front())), std::size_t> numbers;
  Factor factor{{}, spread};
  for (const FittedRow& row : rows)
    factor.classes.push_back(numbers.try_emplace(key(row), numbers.size()).first->second);
  return factor;
}

/// With `spread` for the main effects, and less for those of two things together.
std::vector<Factor> factors_of(std::span<const FittedRow> rows, double spread) {
  using Row = const FittedRow&;
  return {
      factor_of(rows, 2 * spread, [](Row) { return 0; }),
      factor_of(rows, spread, [](Row row) { return row.group; }),
      factor_of(rows, spread, [](Row row) { return row.situation; }),
      factor_of(rows, spread, [](Row row) { return row.band; }),
      factor_of(rows, spread, [](Row row) { return row.players.least; }),
      factor_of(rows, spread / 2, [](Row row) { return std::pair(row.group, row.situation); }),
      factor_of(rows, spread / 3, [](Row row) { return std::pair(row.group, row.band); }),
      factor_of(rows, spread / 3, [](Row row) { return std::pair(row.group, row.players.least); }),
      factor_of(rows, spread / 3, [](Row row) { return std::pair(row.situation, row.band); }),
      factor_of(rows, spread / 3,
                [](Row row) { return std::pair(row.situation, row.players.least); })};
}

/// The slope and the curvature of the log-likelihood in one of the three logarithms, by row.
struct Evidence {
  std::vector<double> scores;
  std::vector<double> information;
};

/// Least squares by Gauss and Newton's method, on one of the three logarithms at a time.
class WorthModel {
 public:
  WorthModel(const Board& board, std::span<const FittedRow> rows, std::vector<PriceBins> bins)
      : rows_(rows),
        bins_(std::move(bins)),
        models_{AdditiveModel(std::vector(rows.size(), std::log(0.1)), factors_of(rows, 1)),
                AdditiveModel(log_prices(board, rows), factors_of(rows, 1)),
                AdditiveModel(std::vector(rows.size(), 0.0), factors_of(rows, 0.15))} {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      floors_.push_back(static_cast<double>(mortgage_value(board, rows[row].group)));
      for (const PriceBin& bin : bins_[row]) noise_[kind_of(rows[row])].add(bin);
    }
    constexpr int kSteps = 25;
    constexpr double kLongestStep = 0.2;
    for (int step = 0; step < kSteps; ++step) {
      for (const Part part : {Part::Size, Part::Excess, Part::Bend}) {
        const Evidence evidence = evidence_on(part);
        models_[static_cast<std::size_t>(part)].improve(evidence.scores, evidence.information,
                                                        kLongestStep);
      }
    }
  }

  [[nodiscard]] std::vector<double> worths() const {
    std::vector<double> worths;
    for (std::size_t row = 0; row < rows_.size(); ++row)
      worths.push_back(floors_[row] + at(Part::Excess, row));
    make_monotone(rows_, worths);
    return worths;
  }

  /// How far the logarithm of a row's own worth lies from the model's, as a standard deviation. It
  /// is the moment estimate of DerSimonian and Laird (1986).
  [[nodiscard]] double misfit() const {
    const Evidence evidence = evidence_on(Part::Excess);
    double surplus = 0;
    double weight = 1;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (!(evidence.information[row] > 0)) continue;
      surplus += std::pow(evidence.scores[row], 2) / evidence.information[row] - 1;
      weight += evidence.information[row] * std::pow(1 + floors_[row] / at(Part::Excess, row), 2);
    }
    return std::sqrt(std::max(0.0, surplus) / weight);
  }

 private:
  enum class Part : std::uint8_t { Size, Excess, Bend };

  static std::vector<double> log_prices(const Board& board, std::span<const FittedRow> rows) {
    std::vector<double> logarithms;
    for (const FittedRow& row : rows)
      logarithms.push_back(std::log(1 + static_cast<double>(board.groups[row.group].top_price)));
    return logarithms;
  }

  /// Rows of one kind have samples of about the same variance.
  static std::pair<Situation, std::size_t> kind_of(const FittedRow& row) {
    return {row.situation, row.players.least};
  }

  [[nodiscard]] double at(Part part, std::size_t row) const {
    return std::exp(models_[static_cast<std::size_t>(part)].values()[row]);
  }

  [[nodiscard]] Evidence evidence_on(Part part) const {
    Evidence evidence{std::vector<double>(rows_.size()), std::vector<double>(rows_.size())};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const PriceBin& all = noise_.at(kind_of(rows_[row]));
      const double variance = (1 + all.squares) / (1 + all.count);
      const double size = at(Part::Size, row);
      const double excess = at(Part::Excess, row);
      const double bend = at(Part::Bend, row);
      for (const PriceBin& bin : bins_[row]) {
        if (bin.count == 0) continue;
        const double ratio = (bin.price + 1e-9) / bin.count / (floors_[row] + excess);
        const double spent = size * std::pow(ratio, bend);
        const double slope = part == Part::Size ? size - spent
                             : part == Part::Excess
                                 ? spent * bend * excess / (floors_[row] + excess)
                                 : -spent * bend * std::log(ratio);
        evidence.scores[row] += slope * (bin.advantage - bin.count * (size - spent)) / variance;
        evidence.information[row] += bin.count * slope * slope / variance;
      }
    }
    return evidence;
  }

  std::span<const FittedRow> rows_;
  std::vector<PriceBins> bins_;
  std::vector<double> floors_;
  std::map<std::pair<Situation, std::size_t>, PriceBin> noise_;
  /// By Part.
  std::array<AdditiveModel, 3> models_;
};

/// All batches but one, which may be past the last.
std::vector<PriceBins> bins_without(std::span<const RowSamples> samples, std::size_t left_out) {
  std::vector<PriceBins> bins(samples.size());
  for (std::size_t row = 0; row < samples.size(); ++row) {
    for (std::size_t batch = 0; batch < kWorthBatches; ++batch) {
      for (std::size_t bin = 0; batch != left_out && bin < kPriceBins; ++bin)
        bins[row][bin].add(samples[row].batches[batch][bin]);
    }
  }
  return bins;
}

}  // namespace

Money mortgage_value(const Board& board, std::size_t group) {
  Money most = 0;
  for (const std::size_t lot : board.groups[group].lots)
    most = std::max(most, board.squares[lot].mortgage);
  return most;
}

std::vector<FittedRow> fit_rows(const Board& board, std::span<const RowSamples> samples,
                                ThreadPool& pool, const Monitor& monitor) {
  std::vector<FittedRow> rows;
  for (const RowSamples& own : samples) {
    FittedRow& row = rows.emplace_back(FittedRow{own.row, own.band});
    for (const PriceBins& batch : own.batches) {
      for (const PriceBin& bin : batch) row.samples += static_cast<std::uint64_t>(bin.count);
    }
  }

  // Samples from one game depend on each other, so errors come from leaving out a batch at a time.
  std::array<std::vector<double>, kWorthBatches + 1> fits;
  double misfit = 0;
  pool.for_each(fits.size(), [&](std::size_t left_out, std::size_t /*thread*/) {
    monitor.check_in();
    const WorthModel model(board, rows, bins_without(samples, left_out));
    fits[left_out] = model.worths();
    if (left_out == kWorthBatches) misfit = model.misfit();
  });

  // Student's t for 95%, with one degree of freedom less than the batches.
  constexpr double kStudent = 2.1314;
  static_assert(kWorthBatches == 16);
  // So much misfit is allowed for even where the samples cannot show it, and more if they are few.
  constexpr double kLeastMisfit = 0.15;
  constexpr double kSamplesToTell = 1000;
  double count = 0;
  for (const FittedRow& row : rows) count += static_cast<double>(row.samples);
  const double unseen = kLeastMisfit * kLeastMisfit + kSamplesToTell / (kSamplesToTell + count);
  for (std::size_t index = 0; FittedRow & row : rows) {
    const double worth = fits.back()[index];
    double squares = 0;
    for (const std::vector<double>& fit : fits)
      squares += std::pow(std::log(fit[index] / worth), 2);
    const double factor =
        std::exp(kStudent * std::sqrt(squares * (kWorthBatches - 1) / kWorthBatches +
                                      misfit * misfit + unseen));
    const auto floor = static_cast<double>(mortgage_value(board, row.group));
    const auto capped = [&](double amount) {
      return std::min(std::max(floor, amount), static_cast<double>(row.cash.most));
    };
    row.worth = {capped(std::round(worth)),
                 {capped(std::floor(worth / factor)), capped(std::ceil(worth * factor))}};
    row.bid = static_cast<Money>(std::min<double>(std::round(worth), kAnyCash));
    ++index;
  }
  return rows;
}

// Each row comes after all those that it must not fall below.
void make_monotone(std::span<const FittedRow> rows, std::span<double> amounts) {
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const FittedRow& row = rows[index];
    for (std::size_t earlier = index; earlier-- > 0;) {
      const FittedRow& other = rows[earlier];
      if (other.group != row.group) break;
      const bool is_lesser = row.situation != Situation::Blocking ||
                             other.situation == Situation::First ||
                             other.situation == Situation::Blocking;
      if (is_lesser && other.band <= row.band && other.players.least == row.players.least)
        amounts[index] = std::max(amounts[index], amounts[earlier]);
    }
  }
}

}  // namespace standoff::board
