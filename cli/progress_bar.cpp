#include "cli/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "cli/process.hpp"
#include "cli/streams.hpp"

namespace standoff::cli {
namespace {

constexpr std::chrono::milliseconds kQuietStart(400);
constexpr std::chrono::milliseconds kRedraw(100);
constexpr std::size_t kWidth = 30;

}  // namespace

ProgressBar::ProgressBar()
    : on_terminal_(isatty(STDERR_FILENO) != 0), next_draw_(Clock::now() + kQuietStart) {}

Monitor ProgressBar::monitor() {
  return Monitor([this](double fraction) { update(fraction); });
}

void ProgressBar::begin(std::string_view label) {
  const std::scoped_lock lock(mutex_);
  clear();
  label_ = label;
  status_.clear();
  fraction_ = 0;
}

void ProgressBar::show_status(std::string_view status) {
  wait_for_partial_answer();
  const std::scoped_lock lock(mutex_);
  status_ = fmt::format("  {}\x1b[K", status);
}

void ProgressBar::clear() noexcept {
  if (std::exchange(is_drawn_, false)) print_to_stderr("\r\x1b[K");
}

void ProgressBar::hide() {
  const std::scoped_lock lock(mutex_);
  clear();
  next_draw_ = Clock::time_point::max();
}

void ProgressBar::update(double fraction) {
  throw_if_interrupted();
  if (!on_terminal_) return;
  const std::scoped_lock lock(mutex_);
  fraction_ = std::clamp(fraction, fraction_, 1.0);
  if (Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + kRedraw;
  is_drawn_ = true;
  const std::string filled(static_cast<std::size_t>(fraction_ * kWidth), '#');
  print_to_stderr(
      fmt::format("\r{} [{:<{}}] {:3.0f}%{}", label_, filled, kWidth, fraction_ * 100, status_));
}

}  // namespace standoff::cli
