// Ctrl-C and its kin become an exception, so that destructors remove what is half done.
#pragma once

#include <exception>

namespace standoff::cli {

class Interrupted : public std::exception {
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

/// If a signal was caught, ends the process by it, as the shell expects.
void die_if_interrupted();

}  // namespace standoff::cli
