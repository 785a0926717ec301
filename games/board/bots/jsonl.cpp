#include <fmt/format.h>

#include "games/arena/outside/jsonl_bot.hpp"
#include "games/board/bots/agents.hpp"
#include "games/board/bots/chooser.hpp"
#include "games/board/files/files.hpp"
#include "games/common/json_field.hpp"
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

std::string square_json(const Board& board, std::size_t square) {
  return square == kNoSquare ? "null" : json_string(board.squares[square].name);
}

std::string party_json(std::size_t party) {
  return party == kBank ? R"("bank")" : party == kPot ? R"("pot")" : std::to_string(party + 1);
}

std::string event_json(const Board& board, const Event& event) {
  std::string text = fmt::format(R"({{"event":"{}","seat":{})", name_of(event.act), event.seat + 1);
  if (event.square != kNoSquare) text += R"(,"square":)" + square_json(board, event.square);
  if (event.spare != kNoSquare) text += R"(,"spare":)" + square_json(board, event.spare);
  if (event.is_payment() || event.other != kBank) text += R"(,"other":)" + party_json(event.other);
  if (event.is_payment() || event.act == Act::Bid || event.act == Act::Offer) {
    text += fmt::format(R"(,"amount":{})", event.amount);
  }
  if (event.act == Act::Roll) text += fmt::format(R"(,"dice":[{}])", joined(event.dice, ","));
  return text + '}';
}

/// The members that say what the question is about, each after a comma.
std::string subject_json(const State& state, const Question& question) {
  const Board& board = state.board();
  std::string text;
  if (question.lot) {
    const Square& lot = board.squares[*question.lot];
    text += fmt::format(R"(,"lot":{},"group":{},"list_price":{})", json_string(lot.name),
                        json_string(board.groups[lot.group].name), lot.price);
  }
  if (const std::optional<Bidding>& bidding = question.bidding) {
    std::vector<std::size_t> bidders;
    for (std::size_t seat = 0; seat < state.seats(); ++seat) {
      if (bidding->bidders.holds(seat)) bidders.push_back(seat + 1);
    }
    text += fmt::format(R"(,"least_bid":{},"leader":{},"bidders":[{}])", bidding->least_bid,
                        bidding->leader == kBank ? "null" : party_json(bidding->leader),
                        joined(bidders, ","));
  }
  if (const std::optional<Offer>& offer = question.offer) {
    text += fmt::format(R"(,"offer":{{"from":{},"wanted":{},"spare":{},"cash":{}}})",
                        offer->proposer + 1, square_json(board, offer->wanted),
                        square_json(board, offer->spare.value_or(kNoSquare)), offer->cash);
  }
  if (question.debt) text += fmt::format(R"(,"debt":{})", *question.debt);
  return text;
}

std::string options_json(const State& state) {
  const Board& board = state.board();
  std::vector<std::string> squares;
  for (const Square& square : board.squares) {
    std::string& text =
        squares.emplace_back(fmt::format(R"({{"name":{},"kind":"{}")", json_string(square.name),
                                         kKindNames[static_cast<std::size_t>(square.kind)]));
    if (is_lot(square.kind)) {
      text += fmt::format(R"(,"group":{},"price":{},"mortgage":{},"house_cost":{},"rents":[{}])",
                          json_string(board.groups[square.group].name), square.price,
                          square.mortgage, square.house_cost, joined(square.rents, ","));
    }
    text += '}';
  }
  return fmt::format(R"({{"players":{},"rounds":{},"jackpot":{},"start-cash":{},)"
                     R"("opening-price":{},"increment":{},"squares":[{}]}})",
                     state.seats(), state.rules().rounds, board.has_jackpot, board.start_cash,
                     board.steps.opening, board.steps.increment, joined(squares, ","));
}

class JsonlPlayer final : public Chooser {
 public:
  JsonlPlayer(std::shared_ptr<arena::BotProgram> program, std::uint32_t seed)
      : bot_(std::move(program), seed) {}

  void observe(const State& state, const Event& event) override {
    // A player that is out is asked nothing more.
    if (state.token(seat()).is_bankrupt) return;
    events_ += (events_.empty() ? "" : ",") + event_json(state.board(), event);
  }
  void settle() override {
    guard([&] { bot_.settle(); });
  }
  void end(arena::Result result, double payoff) override {
    guard([&] { bot_.end(result, payoff); });
  }

 private:
  void start(const State& state, const Opening& opening) override {
    events_.clear();
    bot_.start("board", options_json(state), seat(), opening.ids,
               opening.random(seat()).seed_for_bot());
  }

  std::size_t choose(const State& state, const Question& question) override {
    const std::string text = fmt::format(
        R"({{"decision":"{}"{},"position":{},"events":[{}]}})",
        kDecisionNames[static_cast<std::size_t>(question.decision)], subject_json(state, question),
        position_line(state.board(), state.position()), std::exchange(events_, {}));
    const std::vector<std::string_view> legal(question.actions.begin(), question.actions.end());
    return bot_.choose(static_cast<std::uint64_t>(state.position().round), text, legal);
  }

  arena::JsonlBot bot_;
  /// Since the last question.
  std::string events_;
};

}  // namespace

arena::Entrant enter_jsonl(const arena::AgentSpec& spec, const arena::Host& host) {
  return arena::enter_program<JsonlPlayer>(spec, host);
}

}  // namespace standoff::board
