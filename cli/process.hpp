// What the program does about signals, exhausted memory and stray children.
#pragma once

#include <sys/types.h>
#include <string_view>
#include <vector>

#include "solvers/vocabulary.hpp"

namespace standoff::cli {

// Ctrl-C and its kin become an exception, so that destructors remove what is half done.

class Interrupted : public Cancelled {
 public:
  /// `message` is a literal.
  explicit Interrupted(const char* message) : message_(message) {}
  [[nodiscard]] const char* what() const noexcept override { return message_; }

 private:
  const char* message_;
};

/// Catches the first SIGINT, SIGTERM or SIGHUP; a second of the same kind ends the process at once.
/// Also turns a closed pipe, a closed stream and a file size limit into errors from write().
void catch_interruptions();

void throw_if_interrupted();

/// Work that computes for a quarter of a second after a signal without calling that is ended. This
/// turns that off, since the command has an answer so far that is worth waiting for.
void wait_for_partial_answer();

/// If a signal was caught, ends the process by it, as the shell expects.
void die_if_interrupted();

// What the program does when memory runs out.

inline constexpr std::string_view kOutOfMemory = "out of memory; ask for a smaller game";

/// Makes GMP end the program with that message and ExitStatus::Failure, where it would abort.
/// Call it before any number is made.
void report_when_gmp_runs_out();

// A bot's descendants that left its process group.

/// While this lives, orphaned descendants become our children. At its end they are all killed.
class OrphanReaper {
 public:
  OrphanReaper();
  OrphanReaper(const OrphanReaper&) = delete;
  OrphanReaper& operator=(const OrphanReaper&) = delete;
  ~OrphanReaper();

 private:
  /// Children of the shell that we replaced, such as a process substitution.
  std::vector<pid_t> inherited_;
};

}  // namespace standoff::cli
