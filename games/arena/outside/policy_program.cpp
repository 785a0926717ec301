#include "games/arena/outside/policy_program.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <mutex>
#include <nlohmann/json.hpp>
#include <numeric>
#include <unordered_map>

#include "games/arena/outside/outside_bot.hpp"
#include "games/common/json.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::arena {
namespace {

struct Answer {
  std::vector<double> mix;
  /// The program says that it would answer the same on every turn.
  bool is_for_every_turn = false;
};

struct Asked {
  std::string line;
  std::vector<std::string> legal;
};

Answer read_answer(OutsideBot& bot, const Asked& asked) {
  const std::string_view line = bot.next_answer();
  const nlohmann::json message = nlohmann::json::parse(line, nullptr, false);
  const auto chances = message.find("probabilities");
  if (chances == message.end() || !chances->is_object())
    bot.reject(line, R"(an object such as {"probabilities": {"...": 1}})");
  Answer answer{std::vector<double>(asked.legal.size()),
                message.value("every_turn", nlohmann::json()) == true};
  for (const auto& [name, chance] : chances->items()) {
    if (!chance.is_number() || chance < 0) bot.reject(line, "numbers from 0 to 1");
    if (chance == 0) continue;
    const auto action = std::ranges::find(asked.legal, name);
    if (action == asked.legal.end())
      bot.forfeit(fmt::format("gave a chance to {}, which is not legal", excerpt(name)));
    answer.mix[static_cast<std::size_t>(action - asked.legal.begin())] = chance.get<double>();
  }
  // So that 0.33, 0.33 and 0.33 pass.
  const double sum = std::reduce(answer.mix.begin(), answer.mix.end());
  if (std::abs(sum - 1) > 0.01 + 1e-9)
    bot.forfeit(fmt::format("gave probabilities that sum to {:.6g}, not 1", sum));
  for (double& chance : answer.mix) chance /= sum;
  return answer;
}

class PolicyProgram {
 public:
  PolicyProgram(const std::shared_ptr<BotProgram>& program, Questions questions)
      : program_(program),
        questions_(std::move(questions)),
        main_(program, 1),
        witness_(program, 2) {
    main_.begin_game();
    witness_.begin_game();
    if (questions_.endless_start)
      claims_every_turn_ = claims_at({.state = *questions_.endless_start});
  }

  [[nodiscard]] Basis basis() const {
    return questions_.names_turn && !claims_every_turn_ ? Basis::Turn : Basis::State;
  }

  void prepare(std::size_t seat, std::span<const Moment> moments) {
    const std::scoped_lock lock(mutex_);
    learn(seat, moments);
  }

  void mix(std::size_t seat, const Moment& at, std::vector<double>& probabilities) {
    const std::scoped_lock lock(mutex_);
    if (!known_[seat].contains(key_of(at))) learn(seat, {&at, 1});
    probabilities = known_[seat].at(key_of(at));
  }

 private:
  [[nodiscard]] std::uint64_t key_of(const Moment& at) const {
    return static_cast<std::uint64_t>(basis() == Basis::State ? 0 : at.turn) << 32U | at.state;
  }

  /// A program may be written for the second seat alone.
  bool claims_at(const Moment& start) {
    try {
      return ask(main_, std::array{asked_at(0, start)}).front().is_for_every_turn;
    } catch (const InputError&) {
      main_.dismiss();
      return ask(main_, std::array{asked_at(1, start)}).front().is_for_every_turn;
    }
  }

  [[nodiscard]] Asked asked_at(std::size_t seat, const Moment& at) const {
    Question question = questions_.at(seat, at);
    return {fmt::format(R"({{"seat":{},{},"legal":{}}})", seat + 1, question.place,
                        one_line(question.legal)),
            std::move(question.legal)};
  }

  /// After a fault the processes may owe answers, so the other seat gets fresh ones.
  void learn(std::size_t seat, std::span<const Moment> moments) try {
    constexpr std::size_t kBatch = 512;
    std::vector<Moment> batch;
    std::vector<Asked> asked;
    for (const Moment& at : moments) {
      if (known_[seat].contains(key_of(at))) continue;
      Asked question = asked_at(seat, at);
      if (question.legal.size() == 1) {
        known_[seat][key_of(at)] = {1};
        continue;
      }
      batch.push_back(at);
      asked.push_back(std::move(question));
      if (batch.size() == kBatch)
        learn_batch(seat, std::exchange(batch, {}), std::exchange(asked, {}));
    }
    if (!batch.empty()) learn_batch(seat, batch, asked);
  } catch (...) {
    main_.dismiss();
    witness_.dismiss();
    throw;
  }

  void learn_batch(std::size_t seat, std::span<const Moment> batch, std::span<const Asked> asked) {
    constexpr std::size_t kRepeatEvery = 50;
    constexpr double kBytesPerAnswer = 130;
    program_->host.monitor.check_in();
    const std::size_t count = known_[seat].size();
    if (std::bit_width(count + batch.size()) > std::bit_width(count)) {
      require_memory("the answers of '" + program_->label + "'",
                     kBytesPerAnswer * static_cast<double>(count), "use a shorter game");
    }

    // The processes work on their halves side by side.
    const std::size_t half = (asked.size() + 1) / 2;
    std::vector<Answer> answers;
    put(main_, asked.first(half));
    put(witness_, asked.subspan(half));
    collect(main_, asked.first(half), answers);
    collect(witness_, asked.subspan(half), answers);
    if (!first_) first_ = {asked.front(), answers.front()};
    std::vector<Asked> again{first_->first};
    std::vector<Answer> before{first_->second};
    for (std::size_t index = 0; index < batch.size();
         index += claims_every_turn_ ? 1 : kRepeatEvery) {
      Moment moment = batch[index];
      // That claim is tried in every state, on turns that are spread over the first thousand.
      if (claims_every_turn_) moment.turn = other_turn_ = (other_turn_ + 617) % 1000;
      again.push_back(asked_at(seat, moment));
      before.push_back(answers[index]);
    }
    require_same(main_, again, before);
    require_same(witness_, again, before);
    for (std::size_t index = 0; index < batch.size(); ++index)
      known_[seat][key_of(batch[index])] = std::move(answers[index].mix);
  }

  void require_same(OutsideBot& bot, std::span<const Asked> asked,
                    std::span<const Answer> before) const {
    const std::vector<Answer> after = ask(bot, asked);
    for (std::size_t index = 0; index < asked.size(); ++index) {
      if ((!claims_every_turn_ ||
           (before[index].is_for_every_turn && after[index].is_for_every_turn)) &&
          std::ranges::equal(before[index].mix, after[index].mix,
                             [](double a, double b) { return std::abs(a - b) <= 1e-12; }))
        continue;
      throw InputError(
          "'{}' changed its answer to {}; {}", program_->label, asked[index].line,
          claims_every_turn_
              ? "with every_turn, all answers must have it, and depend on the seat and the state "
                "alone"
              : "an answer may depend on its question alone, so use jsonl: for a bot that draws or "
                "remembers");
    }
  }

  std::vector<Answer> ask(OutsideBot& bot, std::span<const Asked> asked) const {
    std::vector<Answer> answers;
    put(bot, asked);
    collect(bot, asked, answers);
    return answers;
  }

  static void put(OutsideBot& bot, std::span<const Asked> asked) {
    bot.begin_game();
    for (const Asked& question : asked) bot.tell(question.line + '\n');
    bot.send();
  }

  void collect(OutsideBot& bot, std::span<const Asked> asked, std::vector<Answer>& answers) const {
    for (const Asked& question : asked) {
      try {
        answers.push_back(read_answer(bot, question));
        if (&question == &asked.back()) bot.end_game();
      } catch (const Forfeit& fault) {
        throw InputError("'{}' {}, when it was asked {}", program_->label, fault.cause,
                         question.line)
            .with_details(fault.stderr_tail);
      }
    }
  }

  std::shared_ptr<BotProgram> program_;
  Questions questions_;
  std::mutex mutex_;
  OutsideBot main_;
  /// A second process, which has another seed and has heard other questions.
  OutsideBot witness_;
  bool claims_every_turn_ = false;
  /// It is asked again with every batch.
  std::optional<std::pair<Asked, Answer>> first_;
  int other_turn_ = 0;
  /// By seat.
  std::array<std::unordered_map<std::uint64_t, std::vector<double>>, kMostSeats> known_;
};

}  // namespace

Entrant enter_policy_program(const AgentSpec& spec, const Host& host, Questions questions,
                             const std::function<Entrant(std::vector<Policy>)>& enter) {
  const std::vector<std::string> words = split_words(spec.rest);
  const Entrant outside = enter_program(spec.label, words, host, {});
  const std::size_t seats = questions.seats;
  const auto program = std::make_shared<PolicyProgram>(
      std::make_shared<BotProgram>(spec.label, words, host), std::move(questions));
  std::vector<Policy> policies;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    policies.push_back({.mix = std::bind_front(&PolicyProgram::mix, program, seat),
                        .basis = program->basis(),
                        .prepare = std::bind_front(&PolicyProgram::prepare, program, seat)});
  }
  Entrant entrant = enter(std::move(policies));
  entrant.command = outside.command;
  entrant.version += outside.version;
  entrant.time_limits = outside.time_limits;
  return entrant;
}

}  // namespace standoff::arena
