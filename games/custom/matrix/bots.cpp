#include "games/custom/matrix/bots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/arena/outside/jsonl_bot.hpp"
#include "games/arena/person.hpp"
#include "games/common/input_error.hpp"
#include "games/common/text.hpp"

namespace standoff::matrix_game {
namespace {

/// A mix, with the running sums of its probabilities.
struct Sampler {
  explicit Sampler(Mix stated) : mix(std::move(stated)) {
    for (const Player seat : kPlayers) {
      if (!mix.suits(seat)) continue;
      mpq_class sum;
      for (const mpq_class& probability : mix.in_seat(seat)) {
        sums[seat].push_back(bimatrix::nearest(sum += probability));
      }
    }
  }

  Mix mix;
  Both<std::vector<double>> sums;
};

class MixBot final : public Bot {
 public:
  explicit MixBot(std::shared_ptr<const Sampler> sampler) : sampler_(std::move(sampler)) {}

  std::size_t act(Player seat, Both<int> /*ids*/, statistics::Random& random) override {
    static_cast<void>(sampler_->mix.in_seat(seat));  // Refuses a seat that it does not suit.
    const std::vector<double>& sums = sampler_->sums[seat];
    return static_cast<std::size_t>(std::ranges::upper_bound(sums, random.uniform()) -
                                    sums.begin());
  }

  [[nodiscard]] std::shared_ptr<const Mix> mix() const { return {sampler_, &sampler_->mix}; }

 private:
  std::shared_ptr<const Sampler> sampler_;
};

class Person final : public Bot {
 public:
  Person(const MatrixGame& game, std::string label, arena::Host host)
      : game_(game), label_(std::move(label)), host_(std::move(host)) {}

  std::size_t act(Player seat, Both<int> /*ids*/, statistics::Random& /*random*/) override {
    const Names& names = game_.actions[seat];
    // Numbers would be ambiguous beside names that are numbers.
    const bool by_number = std::ranges::none_of(names, [](auto& n) { return !!to_integer(n); });
    for (;;) {
      host_.tell(fmt::format("You are {}.{} > ", game_.players[seat], menu(names, by_number)));
      const std::optional<std::string> line = host_.listen();
      if (!line) {
        host_.tell("\n");
        throw InputError("the input ended before '{}' had chosen", label_);
      }
      if (const auto action = game_.find_action(seat, trim(*line))) return *action;
      const std::int64_t number = by_number ? to_integer(*line).value_or(0) : 0;
      if (number > 0 && std::cmp_less_equal(number, names.size())) {
        return static_cast<std::size_t>(number - 1);
      }
      host_.tell("  Type one of the actions and press Enter.\n");
    }
  }

  void observe(Player seat, Both<std::size_t> actions) override {
    const auto name = [&](Player player) { return game_.actions[player][actions[player]]; };
    host_.tell(fmt::format("  You chose {}, your opponent {}.\n", name(seat), name(other(seat))));
  }

  void end(arena::Result /*result*/, double payoff) override {
    host_.tell(fmt::format("  You get {:.12g}.\n\n", payoff));
  }

 private:
  static std::string menu(const Names& names, bool by_number) {
    constexpr std::size_t kMostShown = 20;
    std::string text;
    for (std::size_t action = 0; action < names.size(); ++action) {
      if (action == kMostShown && action + 1 < names.size()) {
        text += "  ...";
        action = names.size() - 1;
      }
      text += by_number ? fmt::format("  {} {}", action + 1, names[action]) : "  " + names[action];
    }
    return text;
  }

  const MatrixGame& game_;
  std::string label_;
  arena::Host host_;
};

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

arena::Entrant enter_mix(Mix mix) {
  return {.create = [sampler = std::make_shared<const Sampler>(std::move(mix))](std::uint32_t) {
    return std::make_unique<MixBot>(sampler);
  }};
}

arena::Entrant enter_human(const MatrixGame& game, const std::string& label,
                           const arena::Host& host) {
  return arena::enter_person<Person>(host, std::cref(game), label);
}

arena::Entrant enter_jsonl(const MatrixGame& game, const arena::AgentSpec& spec,
                           const arena::Host& host) {
  return arena::enter_program(
      spec.label, arena::split_words(spec.rest), host,
      [&game, options = options_json(game)](auto program, std::uint32_t seed) {
        return std::make_unique<Program>(game, options, std::move(program), seed);
      });
}

std::shared_ptr<const Mix> mix_of(const arena::Entrant& entrant) {
  if (entrant.recall != arena::Recall::None) return nullptr;
  const std::unique_ptr<arena::Agent> agent = entrant.create(0);
  const auto* const bot = dynamic_cast<const MixBot*>(agent.get());
  return bot == nullptr ? nullptr : bot->mix();
}

}  // namespace standoff::matrix_game
