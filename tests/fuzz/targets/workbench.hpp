// Where fuzzed input is tried: a scratch folder with the samples of the stored formats, and games
// that stop after a little work.
#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "games/arena/game.hpp"

namespace standoff::fuzz {

/// The input was read, and asks for more work than fuzzing has time for.
struct OutOfWork : std::exception {};
/// The input could name a file outside the scratch folder.
struct NotConfined : std::exception {};

/// Throws std::logic_error, which is a finding.
void require(bool holds, const char* what);

/// Throws NotConfined unless every path that `text` could spell stays in the scratch folder.
void require_confined(std::string_view text);

/// Runs all, and throws the last refusal only if none accepts.
void try_all(std::initializer_list<std::function<void()>> readings);

std::shared_ptr<const arena::Game> open_with(const std::string& spec, const arena::Host& host);

class Workbench {
 public:
  /// Also points PATH at the folder, which holds no program.
  Workbench();
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;
  ~Workbench();

  /// For one input: the folder is the current one, and the allowance of work is new.
  class Visit {
   public:
    explicit Visit(Workbench& bench);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

   private:
    std::filesystem::path earlier_;
  };

  [[nodiscard]] const arena::Host& host() const { return host_; }
  /// Writes the file, and returns its name.
  std::string put(std::string name, std::string_view contents);
  /// The same for a kind of file that can name other files.
  std::string put_confined(std::string name, std::string_view contents);

  /// Opened once, so only for fixed names.
  const arena::Game& game(const std::string& spec);
  /// Two games against the game's first baseline, whose score must make sense.
  void play(const arena::Game& game, const std::string& agent) const;

 private:
  std::filesystem::path root_;
  arena::Host host_;
  int work_left_ = 0;
  std::map<std::string, std::shared_ptr<const arena::Game>> games_;
};

}  // namespace standoff::fuzz
