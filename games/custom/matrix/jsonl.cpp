#include <nlohmann/json.hpp>

#include "games/arena/outside/jsonl_bot.hpp"
#include "games/custom/matrix/bots.hpp"

namespace standoff::matrix_game {
namespace {

/// It is sent before every game, so a large matrix is left for the bot to read from the file.
std::string options_json(const MatrixGame& game) {
  constexpr std::size_t kMostSent = 400;
  nlohmann::json options{{"file", game.path.string()},
                         {"rows", game.actions.first},
                         {"columns", game.actions.second},
                         {"payoffs", nullptr}};
  const auto& [first, second] = game.model.payoffs;
  for (std::size_t row = 0; first.size() <= kMostSent && row < first.actions(); ++row) {
    for (std::size_t column = 0; column < second.actions(); ++column) {
      options["payoffs"][row][column] = {bimatrix::nearest(first(row, column)),
                                         bimatrix::nearest(second(column, row))};
    }
  }
  return options.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class Program final : public Bot {
 public:
  Program(const MatrixGame& game, std::string options, std::shared_ptr<arena::BotProgram> program,
          std::uint32_t seed)
      : game_(game), options_(std::move(options)), bot_(std::move(program), seed) {}

  std::size_t act(Player seat, Both<int> ids, statistics::Random& random) override {
    bot_.start("matrix", options_, static_cast<std::size_t>(seat),
               std::array{ids.first, ids.second}, random.seed_for_bot());
    const Names& names = game_.actions[seat];
    return bot_.choose(0, "{}", std::vector<std::string_view>(names.begin(), names.end()));
  }

  void observe(Player /*seat*/, Both<std::size_t> actions) override {
    bot_.reveal(0, std::array<std::string_view, 2>{game_.actions.first[actions.first],
                                                   game_.actions.second[actions.second]});
  }

  void settle() override { bot_.settle(); }
  void end(arena::Result result, double payoff) override { bot_.end(result, payoff); }

 private:
  const MatrixGame& game_;
  std::string options_;
  arena::JsonlBot bot_;
};

}  // namespace

arena::Entrant enter_jsonl(const MatrixGame& game, const arena::AgentSpec& spec,
                           const arena::Host& host) {
  return arena::enter_program(
      spec.label, arena::split_words(spec.rest), host,
      [&game, options = options_json(game)](auto program, std::uint32_t seed) {
        return std::make_unique<Program>(game, options, std::move(program), seed);
      });
}

}  // namespace standoff::matrix_game
