#include "games/board/landing.hpp"

#include "solvers/markov/chain.hpp"
#include "solvers/vocabulary.hpp"

namespace standoff::board {
namespace {

constexpr int kFaces = 6;
constexpr double kMeanRoll = 7;

/// Where a token that reaches some square comes to rest. The index after the squares is jail.
struct Rest {
  std::size_t square = 0;
  double chance = 0;
  /// As in Arrivals, but without the roll.
  double rents = 0;
  double fresh = 0;
};

struct Resolution {
  std::vector<Rest> rests;
  /// The chance of still drawing after kMostDraws cards.
  double endless = 0;
};

/// Follows the cards from one square, a draw at a time.
class CardWalk {
 public:
  CardWalk(const Board& board, std::size_t square)
      : board_(board), rests_(board.squares.size() + 1), drawing_(board.squares.size()) {
    arrive(square, 1, {});
  }

  Resolution resolve() && {
    for (int draws = 0; draws < kMostDraws && moving_ > 0; ++draws) {
      const std::vector<double> chances =
          std::exchange(drawing_, std::vector(drawing_.size(), 0.0));
      moving_ = 0;
      for (std::size_t square = 0; square < chances.size(); ++square) {
        if (chances[square] > 0) draw(square, chances[square]);
      }
    }
    std::erase_if(rests_, [](const Rest& rest) { return rest.chance == 0; });
    return {std::move(rests_), moving_};
  }

 private:
  void arrive(std::size_t square, double chance, Surcharge surcharge) {
    const Kind kind = board_.squares[square].kind;
    if (kind != Kind::Card) {
      return stop(kind == Kind::ToJail ? drawing_.size() : square, chance, surcharge);
    }
    drawing_[square] += chance;
    moving_ += chance;
  }

  void stop(std::size_t square, double chance, Surcharge surcharge) {
    Rest& rest = rests_[square];
    rest.square = square;
    rest.chance += chance;
    if (surcharge.per_pip == 0) rest.rents += chance * static_cast<double>(surcharge.multiplier);
    rest.fresh += chance * kMeanRoll * static_cast<double>(surcharge.per_pip);
  }

  void draw(std::size_t square, double chance) {
    const std::vector<Card>& deck = board_.decks[board_.squares[square].deck];
    const double each = chance / static_cast<double>(deck.size());
    for (const Card& card : deck) {
      if (const std::optional<std::ptrdiff_t> steps = board_.steps_of(card, square)) {
        arrive(board_.square_after(square, *steps), each, card.surcharge);
      } else {
        stop(card.effect == Effect::ToJail ? drawing_.size() : square, each, {});
      }
    }
  }

  const Board& board_;
  std::vector<Rest> rests_;
  std::vector<double> drawing_;
  double moving_ = 0;
};

/// State `square * doubles_to_jail + doubles`; then one for each number of failed rolls in jail.
class LandingChain {
 public:
  LandingChain(const Board& board, JailPolicy policy)
      : board_(board),
        policy_(policy),
        per_square_(static_cast<std::size_t>(board.doubles_to_jail)),
        jailed_(board.squares.size() * per_square_),
        states_(jailed_ + static_cast<std::size_t>(board.max_jail_rolls)) {
    for (std::size_t square = 0; square < board.squares.size(); ++square) {
      rests_.push_back(CardWalk(board, square).resolve().rests);
    }
  }

  [[nodiscard]] Landing solve() const {
    std::vector<markov::Transition> transitions;
    for_each_step([&](std::size_t from, std::size_t to, const Rest& rest, int /*pips*/) {
      transitions.push_back({from, to, rest.chance / (kFaces * kFaces)});
    });
    const std::vector<double> shares = markov::long_run_shares(states_, transitions, 0);

    const std::size_t squares = board_.squares.size();
    Landing landing{std::vector<double>(squares + 1), 0, std::vector<Arrivals>(squares + 1)};
    double turns = 0;
    for (std::size_t state = 0; state < states_; ++state) {
      landing.per_roll[std::min(state / per_square_, squares)] += shares[state];
      if (state >= jailed_ || state % per_square_ == 0) turns += shares[state];
    }
    landing.rolls_per_turn = 1 / turns;
    for_each_step([&](std::size_t from, std::size_t /*to*/, const Rest& rest, int pips) {
      const double share = shares[from] / (kFaces * kFaces);
      Arrivals& arrivals = landing.arrivals[rest.square];
      const bool is_utility =
          rest.square < squares && board_.squares[rest.square].kind == Kind::Utility;
      arrivals.rents += share * rest.rents * (is_utility ? pips : 1);
      arrivals.fresh += share * rest.fresh;
    });
    return landing;
  }

 private:
  /// Calls `visit(from, to, rest, pips)` for each state, roll and resting place.
  void for_each_step(const auto& visit) const {
    for (std::size_t state = 0; state < states_; ++state) {
      for (int roll = 0; roll < kFaces * kFaces; ++roll) {
        step(state, roll / kFaces + roll % kFaces + 2, roll / kFaces == roll % kFaces, visit);
      }
    }
  }

  void step(std::size_t state, int pips, bool is_double, const auto& visit) const {
    const Rest in_jail{board_.squares.size(), 1};
    const bool is_jailed = state >= jailed_;
    std::size_t doubles = is_double ? (is_jailed ? 0 : state % per_square_) + 1 : 0;
    if (is_jailed && policy_ != JailPolicy::Short) {
      if (!is_double && state + 1 < states_) return visit(state, state + 1, in_jail, pips);
      if (policy_ == JailPolicy::Long || doubles == per_square_) doubles = 0;
    }
    if (doubles == per_square_) return visit(state, jailed_, in_jail, pips);
    const std::size_t from = is_jailed ? board_.jail : state / per_square_;
    for (const Rest& rest : rests_[board_.square_after(from, pips)]) {
      const bool is_held = rest.square == in_jail.square;
      visit(state, is_held ? jailed_ : rest.square * per_square_ + doubles, rest, pips);
    }
  }

  const Board& board_;
  JailPolicy policy_;
  std::size_t per_square_;
  std::size_t jailed_;
  std::size_t states_;
  std::vector<std::vector<Rest>> rests_;
};

LotReturns returns_of(const Board& board, const Landing& landing, std::size_t lot) {
  const Square& square = board.squares[lot];
  const auto stage = [&](Money rent, double before, Money cost) {
    const double per_turn = rent_per_turn(landing, lot, rent);
    return Stage{per_turn, per_turn - before, cost};
  };
  const std::size_t size = board.groups[square.group].lots.size();
  const Money in_set = square.kind == Kind::Street
                           ? square.rents.front() * board.full_group_rent_multiplier
                           : square.rents[size - 1];
  LotReturns returns{stage(size == 1 ? in_set : square.rents.front(), 0, square.price),
                     stage(in_set, 0, square.price),
                     {}};
  double before = returns.in_set.rent_per_turn;
  for (std::size_t houses = 1; square.kind == Kind::Street && houses <= kHotel; ++houses) {
    returns.buildings.push_back(stage(square.rents[houses], before, square.house_cost));
    before = returns.buildings.back().rent_per_turn;
  }
  return returns;
}

}  // namespace

Landing landing_odds(const Board& board, JailPolicy policy) {
  return LandingChain(board, policy).solve();
}

std::optional<std::size_t> find_endless_draw(const Board& board) {
  constexpr double kNegligible = 1e-14;
  for (std::size_t square = 0; square < board.squares.size(); ++square) {
    if (CardWalk(board, square).resolve().endless > kNegligible) return square;
  }
  return std::nullopt;
}

double Stage::payback_turns() const {
  return added_rent > 0 ? static_cast<double>(cost) / added_rent : kInfinity;
}

Odds odds_of(const Board& board, JailPolicy policy) {
  Odds odds{policy, landing_odds(board, policy), std::vector<LotReturns>(board.squares.size())};
  for (const Group& group : board.groups) {
    for (const std::size_t lot : group.lots)
      odds.returns[lot] = returns_of(board, odds.landing, lot);
  }
  return odds;
}

}  // namespace standoff::board
