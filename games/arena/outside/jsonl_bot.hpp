// The JSON-lines protocol, which serves every game. See docs/bots.md.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/arena/game.hpp"
#include "games/arena/outside/outside_bot.hpp"

namespace standoff::arena {

/// The action that a bot's answer names. Empty unless it is an object such as {"action": "..."}.
std::optional<std::string> action_in_answer(std::string_view line);

/// Every method may throw Forfeit. Arguments that end in `_json` are JSON objects on one line.
class JsonlBot {
 public:
  JsonlBot(std::shared_ptr<BotProgram> program, std::uint32_t seed)
      : bot_(std::move(program), seed) {}

  /// `ids` are by seat, and `seat` counts from 0.
  void start(std::string_view game, std::string_view options_json, std::size_t seat,
             std::span<const int> ids, std::uint32_t seed);

  /// Turns another spelling of an action into the one in the list of legal actions.
  using Respelling = std::string_view (*)(std::string_view);

  /// Returns an index into `legal`.
  std::size_t choose(std::uint64_t turn, std::string_view state_json,
                     std::span<const std::string_view> legal, Respelling respell = nullptr);

  /// The same under hidden information, where a bot is told only its key.
  std::size_t choose_at_key(const std::string& key, std::span<const std::string_view> legal);
  /// The whole line that `choose` last read, for games in which an answer may say more.
  [[nodiscard]] std::string_view last_answer() const { return last_answer_; }
  /// Forfeits for that line. `expected` continues "answered ..., not".
  [[noreturn]] void reject_last_answer(std::string_view expected) {
    bot_.reject(last_answer_, expected);
  }

  /// What each seat did. The members of `more_json` are added to the message.
  void reveal(std::uint64_t turn, std::span<const std::string_view> actions,
              std::string_view more_json = "{}");

  /// After the last turn, while the result can still change.
  void settle() { bot_.end_game(); }

  void end(Result result, double payoff);

 private:
  /// `situation` is the members of the message that say where the bot is.
  std::size_t ask(std::string_view situation, std::span<const std::string_view> legal,
                  Respelling respell);

  OutsideBot bot_;
  std::string last_answer_;
  /// Encoding a long list of actions takes longer than a quick bot's answer.
  std::vector<std::string> last_legal_;
  std::string legal_json_;
};

}  // namespace standoff::arena
