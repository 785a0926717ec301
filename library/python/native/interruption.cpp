#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <thread>

#include "library/python/native/native.hpp"

namespace standoff::python {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kBetweenLooks(50);

/// Python runs signal handlers only on its main thread, and only when it is asked to.
class Watch {
 public:
  explicit Watch(const Progress& progress) : progress_(progress) {}

  commands::Session session() {
    const auto begin_stage = [this](std::string_view stage) {
      const std::scoped_lock lock(mutex_);
      stage_ = stage;
      fraction_ = 0;
    };
    return {.monitor = Monitor([this](double fraction) { hear(fraction); }),
            .begin_stage = begin_stage};
  }

  /// Only on the calling thread.
  void look() {
    next_look_ = Clock::now() + kBetweenLooks;
    if (is_cancelled_) return;
    std::unique_lock lock(mutex_);
    const std::string stage = stage_;
    lock.unlock();
    const py::gil_scoped_acquire interpreter;
    try {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      if (!progress_.is_none()) progress_(stage, std::min(1.0, fraction_.load()));
    } catch (const py::error_already_set&) {
      raised_ = std::current_exception();
      is_cancelled_ = true;
    }
  }

  void raise_if_cancelled() const {
    if (raised_) std::rethrow_exception(raised_);
  }

 private:
  void hear(double fraction) {
    if (fraction > fraction_) fraction_ = fraction;
    if (std::this_thread::get_id() == caller_ && Clock::now() >= next_look_) look();
    if (is_cancelled_) throw Cancelled();
  }

  const Progress& progress_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + kBetweenLooks;
  std::atomic<double> fraction_ = 0;
  std::atomic<bool> is_cancelled_ = false;
  std::exception_ptr raised_;
  std::mutex mutex_;
  std::string stage_;
};

}  // namespace

void run_interruptibly(Thread thread, const Progress& progress,
                       const std::function<void(commands::Session)>& work) {
  Watch watch(progress);
  try {
    const py::gil_scoped_release interpreter;
    std::future<void> done =
        std::async(thread == Thread::Other ? std::launch::async : std::launch::deferred, work,
                   watch.session());
    while (done.wait_for(kBetweenLooks) == std::future_status::timeout) watch.look();
    done.get();
  } catch (...) {
    watch.raise_if_cancelled();
    throw;
  }
  watch.raise_if_cancelled();
}

}  // namespace standoff::python
