// Both players pay a bid, and the higher one pushes a token one step. Pushing it off the board
// wins; when both are out of coins, the player who has pushed it past the middle wins.
#include <algorithm>
#include <compare>
#include <cstdio>
#include <cstdlib>
#include <standoff/stochastic.hpp>

using standoff::Seat;
namespace stochastic = standoff::stochastic;

struct Board {
  int first_coins = 10;
  int second_coins = 10;
  int token = 0;

  auto operator<=>(const Board&) const = default;
};

// Action 0 bids 1 coin, action 1 bids 2, and so on. A player without coins bids none.
int count_bids(const Board& board, Seat seat) {
  return std::max(1, seat == Seat::First ? board.first_coins : board.second_coins);
}

stochastic::Outcomes<Board> push(Board board, int first, int second) {
  const int first_bid = std::min(first + 1, board.first_coins);
  const int second_bid = std::min(second + 1, board.second_coins);
  board.first_coins -= first_bid;
  board.second_coins -= second_bid;
  board.token += std::clamp(first_bid - second_bid, -1, 1);

  if (std::abs(board.token) > 3 || board.first_coins + board.second_coins == 0) {
    return {{.reward = std::clamp<double>(board.token, -1, 1)}};
  }
  return {{.next = board}};
}

standoff::Probabilities any_bid(const Board& board, int /*turn*/) {
  const int bids = count_bids(board, Seat::First);
  standoff::Probabilities even(static_cast<std::size_t>(bids), 1.0 / bids);
  return even;
}

int main() try {
  const stochastic::Game<Board> game({.start = {}, .actions = count_bids, .step = push});
  const stochastic::Solution solution = solve(game);

  const Board ahead{.first_coins = 6, .second_coins = 8, .token = 2};
  std::printf("two steps ahead, two coins behind: value %.4f, bid 2 with chance %.4f\n",
              solution.value(ahead), solution.strategy(Seat::First, ahead)[1]);

  const stochastic::Response response = best_response(game, Seat::First, any_bid);
  std::printf("bidding at random is exploitable by %.4f\n", response.exploitability().middle());
} catch (const standoff::InputError& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
