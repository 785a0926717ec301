// Remembers what a user's rules answered, so that they can be asked again. Rules that keep part of
// the state elsewhere give other answers then, and a proof about the first ones would be worthless.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>

namespace standoff::tabular {

/// A hash of a sequence of numbers.
class Fingerprint {
 public:
  Fingerprint& add(std::uint64_t word) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    for (int round = 0; round < 2; ++round) {
      hash_ = (hash_ ^ word) * kGoldenRatio;
      hash_ ^= hash_ >> 32U;
    }
    return *this;
  }
  /// The two zeros count as the same.
  Fingerprint& add_real(double number) {
    return add(number == 0 ? 0 : std::bit_cast<std::uint64_t>(number));
  }

  [[nodiscard]] std::uint64_t value() const { return hash_; }

 private:
  std::uint64_t hash_ = 1;
};

/// Answers are numbered in the order in which they were added.
class AnswerLog {
 public:
  static constexpr std::size_t kBytesPerAnswer = sizeof(std::uint32_t);

  void add(Fingerprint answer) { answers_.push_back(static_cast<std::uint32_t>(answer.value())); }

  [[nodiscard]] std::size_t size() const { return answers_.size(); }

  [[nodiscard]] bool matches(std::size_t number, Fingerprint answer) const {
    return answers_[number] == static_cast<std::uint32_t>(answer.value());
  }

  /// Whether the answer is in a fixed, scattered sample of about `least` answers, or of one in 32
  /// if that is more.
  [[nodiscard]] bool is_in_sample(std::size_t number, std::size_t least) const {
    constexpr std::size_t kSparsest = 32;
    const std::uint64_t draw = Fingerprint().add(number).value() >> 32U;
    return draw % std::clamp<std::size_t>(size() / least, 1, kSparsest) == 0;
  }

 private:
  std::deque<std::uint32_t> answers_;
};

}  // namespace standoff::tabular
