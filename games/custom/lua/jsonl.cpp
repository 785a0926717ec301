#include <nlohmann/json.hpp>

#include "games/arena/outside/jsonl_bot.hpp"
#include "games/custom/lua/agents.hpp"

namespace standoff::lua {
namespace {

std::string one_line(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class JsonlLuaBot final : public Bot {
 public:
  JsonlLuaBot(std::shared_ptr<arena::BotProgram> program, std::uint32_t seed, const Model& game)
      : bot_(std::move(program), seed), game_(game) {}

  void begin(Player seat, std::span<const int> ids, statistics::Random& random) override {
    const stochastic::Terms& terms = game_.model().terms();
    const nlohmann::json options{
        {"turns", terms.turns ? nlohmann::json(*terms.turns) : nlohmann::json()},
        {"discount", terms.discount}};
    seat_ = seat;
    bot_.start(game_.legend().spec, one_line(options), static_cast<std::size_t>(seat), ids,
               random.seed_for_bot());
  }

  std::size_t act(int turn, StateId state, statistics::Random& /*random*/) override {
    const tabular::Legend& legend = game_.legend();
    const tabular::Coordinates coordinates = game_.coordinates(state, seat_);
    nlohmann::json fields = nlohmann::json::object();
    for (std::size_t field = 0; field < coordinates.size(); ++field) {
      std::visit([&](const auto& value) { fields[legend.fields[field]] = value; },
                 legend.value_of(field, coordinates[field]));
    }
    std::vector<std::string> names;
    for (std::size_t action = 0; action < game_.model().stage(state).actions(seat_); ++action) {
      names.push_back(name_of(state, seat_, action));
    }
    return bot_.choose(static_cast<std::uint64_t>(turn), one_line(fields),
                       std::vector<std::string_view>(names.begin(), names.end()));
  }

  void observe(int turn, StateId state, std::size_t own, std::size_t theirs) override {
    const std::string first = name_of(state, Player::First, seat_ == Player::First ? own : theirs);
    const std::string second =
        name_of(state, Player::Second, seat_ == Player::First ? theirs : own);
    bot_.reveal(static_cast<std::uint64_t>(turn), std::array<std::string_view, 2>{first, second});
  }

  void settle() override { bot_.settle(); }
  void end(arena::Result result, double payoff) override { bot_.end(result, payoff); }

 private:
  [[nodiscard]] std::string name_of(StateId state, Player seat, std::size_t action) const {
    return tabular::text_of(game_.action(state, seat, action).symbol);
  }

  arena::JsonlBot bot_;
  const Model& game_;
  Player seat_ = Player::First;
};

}  // namespace

arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const Model& game,
                           const arena::Host& host) {
  return arena::enter_program(
      spec.label, arena::split_words(spec.rest), host,
      [&game](std::shared_ptr<arena::BotProgram> program, std::uint32_t seed) {
        return std::make_unique<JsonlLuaBot>(std::move(program), seed, game);
      });
}

}  // namespace standoff::lua
