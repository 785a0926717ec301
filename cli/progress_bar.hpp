// Shows long work on standard error, if that is a terminal, and stops it on Ctrl-C.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "solvers/vocabulary.hpp"

namespace standoff::cli {

class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  /// Valid while the bar lives, on any thread.
  Monitor monitor();
  /// Starts again from 0, under this label.
  void begin(std::string_view label);
  /// Follows the bar, until the next label.
  void show_status(std::string_view status);
  void clear() noexcept;
  /// For good, since a person is using the terminal.
  void hide();

 private:
  using Clock = std::chrono::steady_clock;
  void update(double fraction);

  std::string label_;
  std::string status_;
  bool on_terminal_;
  std::mutex mutex_;
  bool is_drawn_ = false;
  double fraction_ = 0;
  Clock::time_point next_draw_;
};

}  // namespace standoff::cli
