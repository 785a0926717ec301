// Starting a child process, and making sure that it and all its descendants end.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "games/common/handles.hpp"

namespace standoff::arena {

struct Launch {
  /// The program, found on the PATH, and its arguments. No shell is involved.
  std::vector<std::string> words;
  /// Becomes STANDOFF_SEED.
  std::optional<std::uint32_t> seed{};
  /// Ours if empty.
  std::filesystem::path folder{};
};

/// How a process ended.
struct Ending {
  bool by_signal = false;
  /// The exit code or the signal.
  int number = 0;

  /// Such as "exited with code 1".
  [[nodiscard]] std::string describe() const;
};

/// A child in a process group of its own, which the destructor kills and reaps.
class Child {
 public:
  /// Throws an InputError if the program cannot be started.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Empty while it runs.
  [[nodiscard]] std::optional<Ending> ending() const;

  /// Our ends of its standard streams; none blocks.
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  /// Readable once it has ended. Old kernels do not offer it.
  Descriptor end_notice;

 private:
  pid_t pid_ = 0;
  /// While we hold the far end of its input too, writing to it cannot raise SIGPIPE.
  Descriptor input_reader_;
  /// When this closes, even because we were killed, the kernel kills the child's group.
  Descriptor lifeline_;
};

}  // namespace standoff::arena
