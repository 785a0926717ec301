#include "games/arena/outside/jsonl_bot.hpp"
#include "games/common/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

using nlohmann::json;

constexpr int kProtocol = 1;

std::string encode_list(std::span<const std::string_view> names) {
  return one_line(std::vector<std::string>(names.begin(), names.end()));
}

}  // namespace

std::optional<std::string> action_in_answer(std::string_view line) {
  // Strict JSON, unlike a file. The library neither parses nor frees by recursion.
  const json answer = json::parse(line, nullptr, false);
  const auto action = answer.find("action");
  if (action == answer.end() || !action->is_string()) return std::nullopt;
  return action->get<std::string>();
}

void JsonlBot::start(std::string_view game, std::string_view options_json, std::size_t seat,
                     std::span<const int> ids, std::uint32_t seed) {
  bot_.begin_game();
  bot_.tell(fmt::format(
      R"({{"type":"start","protocol":{},"game":{},"options":{},"seat":{},"players":[{}],"seed":{}}})"
      "\n",
      kProtocol, one_line(std::string(game)), options_json, seat + 1, joined(ids, ","), seed));
}

std::size_t JsonlBot::choose(std::uint64_t turn, std::string_view state_json,
                             std::span<const std::string_view> legal, Respelling respell) {
  return ask(fmt::format(R"("turn":{},"state":{})", turn, state_json), legal, respell);
}

std::size_t JsonlBot::choose_at_key(const std::string& key,
                                    std::span<const std::string_view> legal) {
  return ask(R"("key":)" + one_line(key), legal, nullptr);
}

std::size_t JsonlBot::ask(std::string_view situation, std::span<const std::string_view> legal,
                          Respelling respell) {
  if (!std::ranges::equal(legal, last_legal_)) {
    last_legal_.assign(legal.begin(), legal.end());
    legal_json_ = encode_list(legal);
  }
  const std::string_view line = bot_.ask(fmt::format(R"({{"type":"move",{},"legal":{}}})"
                                                     "\n",
                                                     situation, legal_json_));
  last_answer_ = line;
  const std::optional<std::string> action = action_in_answer(line);
  if (!action) bot_.reject(line, R"(an object such as {"action": "..."})");
  const std::string_view word = *action;
  const auto found = std::ranges::find(legal, respell == nullptr ? word : respell(word));
  if (found == legal.end()) bot_.reject(line, "one of the legal actions " + legal_json_);
  return static_cast<std::size_t>(found - legal.begin());
}

void JsonlBot::reveal(std::uint64_t turn, std::span<const std::string_view> actions,
                      std::string_view more_json) {
  const std::string_view members = more_json.substr(1, more_json.size() - 2);
  bot_.tell(fmt::format(R"({{"type":"turn","turn":{},"actions":{}{}{}}})"
                        "\n",
                        turn, encode_list(actions), members.empty() ? "" : ",", members));
}

void JsonlBot::end(Result result, double payoff) {
  constexpr std::array kNames{"draw", "win", "loss"};
  bot_.tell(fmt::format(R"({{"type":"end","result":"{}","payoff":{}}})"
                        "\n",
                        kNames[static_cast<std::size_t>(result)], payoff + 0.0));
}

}  // namespace standoff::arena
