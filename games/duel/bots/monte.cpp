// The contest's winner: decoupled UCT against what it has seen its opponent do in each state.
//
// Nearly all of a tournament's time is spent here, waiting on unpredictable branches. So choices
// are made by table look-ups and arithmetic. And a node makes its next choice as soon as its record
// changes: the nodes of a path can then work side by side, and a descent only follows links.
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

constexpr std::size_t kIterations = 1000;

/// Ammo beyond this shares its counts with this. The contest's 100 turns never get there.
constexpr int kTopAmmo = 127;

/// Makes an untried action look best, and one that is not sensible worst.
constexpr float kUntried = 1e9F;

/// For each set of actions, its members repeated. All sizes divide 60, so that many are used.
constexpr auto kMembers = [] {
  std::array<std::array<std::uint8_t, 64>, 32> members{};
  for (unsigned set = 1; set < members.size(); ++set) {
    unsigned rest = set;
    for (std::uint8_t& member : members[set]) {
      member = static_cast<std::uint8_t>(std::countr_zero(rest));
      rest = (rest & (rest - 1)) != 0 ? rest & (rest - 1) : set;
    }
  }
  return members;
}();

/// The sensible actions, by `ammo_class`.
constexpr auto kSensible = [] {
  std::array<unsigned, 9> sets{};
  int ammo = 0;
  for (unsigned& set : sets) {
    for (const Action action : kActions) {
      set |= (is_sensible(action, ammo / 3, ammo % 3) ? 1U : 0U) << index_of(action);
    }
    ++ammo;
  }
  return sets;
}();

std::size_t any_of(unsigned set, std::uint32_t bits) {
  return kMembers[set][std::uint64_t{bits} * 60 >> 32U];
}

struct Formulas {
  std::array<float, kIterations + 1> inverse{};
  std::array<float, kIterations + 1> inverse_root{};
  /// The square root of 2 ln n.
  std::array<float, kIterations + 1> exploration{};

  Formulas() {
    for (std::size_t n = 1; n <= kIterations; ++n) {
      const auto count = static_cast<double>(n);
      inverse[n] = static_cast<float>(1 / count);
      inverse_root[n] = static_cast<float>(1 / std::sqrt(count));
      exploration[n] = static_cast<float>(std::sqrt(2 * std::log(count)));
    }
  }
};

// Vectors that the compiler maps to any processor. Each holds the first four actions.
using Floats = float __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));

template <class Vector, class Array>
Vector first_four(const Array& numbers) {
  Vector vector;
  std::memcpy(&vector, numbers.data(), sizeof vector);
  return vector;
}

/// The lanes in which a comparison holds, as a set.
unsigned set_of(Integers holds) {
#ifdef __SSE__
  return static_cast<unsigned>(__builtin_ia32_movmskps(std::bit_cast<Floats>(holds)));
#else
  return static_cast<unsigned>((holds[0] & 1) | (holds[1] & 2) | (holds[2] & 4) | (holds[3] & 8));
#endif
}

Floats larger(Floats a, Floats b) {
  return a > b ? a : b;
}

/// Added to the scores, it takes one action out of the running.
constexpr auto kLeftOut = [] {
  std::array<std::array<float, kActionCount>, kActionCount> penalties{};
  for (std::size_t action = 0; action < kActionCount; ++action)
    penalties[action][action] = -4 * kUntried;
  return penalties;
}();

/// One player's record in a node.
struct Arms {
  std::array<float, kActionCount> mean;
  std::array<float, kActionCount> inverse_root;
  std::array<std::uint16_t, kActionCount> wins;
  std::array<std::uint16_t, kActionCount> tries;

  static constexpr Arms fresh(unsigned sensible) {
    Arms arms{};
    for (std::size_t action = 0; action < kActionCount; ++action) {
      arms.mean[action] = ((sensible >> action) & 1U) != 0 ? kUntried : -kUntried;
    }
    return arms;
  }

  /// Records a try, and returns the actions that then have the highest upper confidence bound.
  /// The best of the other actions is found first, since that need not wait for the result.
  unsigned record(std::size_t action, bool won, float exploration, const Formulas& formulas) {
    const Floats scores =
        (first_four<Floats>(mean) + exploration * first_four<Floats>(inverse_root)) +
        first_four<Floats>(kLeftOut[action]);
    const float last = mean[4] + exploration * inverse_root[4] + kLeftOut[action][4];
    Floats best = larger(scores, Floats{last, last, last, last});
    best = larger(best, __builtin_shufflevector(best, best, 1, 0, 3, 2));
    best = larger(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
    const unsigned rivals = set_of(scores >= best) | (last >= best[0] ? 16U : 0U);

    wins[action] = static_cast<std::uint16_t>(wins[action] + (won ? 1 : 0));
    ++tries[action];
    mean[action] = static_cast<float>(wins[action]) * formulas.inverse[tries[action]];
    inverse_root[action] = formulas.inverse_root[tries[action]];
    const float score = mean[action] + exploration * inverse_root[action];
    return (rivals & -static_cast<unsigned>(best[0] >= score)) |
           static_cast<unsigned>(score >= best[0]) << action;
  }
};

struct Habit;

/// Where a joint action leads: nowhere yet, to the end of the game, or to the node of that index.
using Link = std::uint16_t;
constexpr Link kUnexplored = 0;
constexpr Link kFirstNode = 4;
static_assert(static_cast<Link>(Verdict::Loss) < kFirstNode &&
              static_cast<Link>(Verdict::Undecided) == kUnexplored);

struct Node {
  Arms own;
  Arms theirs;
  std::array<Link, kActionCount * kActionCount> links;
  std::uint16_t tries;
  /// What the next visit will play.
  std::uint8_t own_choice;
  std::uint8_t their_choice;
  View view;
  const Habit* habit;

  [[nodiscard]] Link& next() { return links[own_choice * kActionCount + their_choice]; }
};

/// A node before its first try, by `ammo_class`.
constexpr auto kFreshNodes = [] {
  std::array<Node, 9> nodes{};
  for (std::size_t kind = 0; kind < nodes.size(); ++kind) {
    nodes[kind].own = Arms::fresh(kSensible[kind]);
    nodes[kind].theirs = Arms::fresh(kSensible[kind % 3 * 3 + kind / 3]);
    std::ranges::transform(kVerdicts[kind], nodes[kind].links.begin(),
                           [](Verdict verdict) { return static_cast<Link>(verdict); });
  }
  return nodes;
}();

/// The opponent in one state: as counted, or uniform over its sensible actions until then.
struct Habit {
  /// Cumulative chances, out of 2^31.
  std::array<std::uint32_t, kActionCount - 1> thresholds{};
  std::array<std::uint32_t, kActionCount> counts{};
  bool is_known = false;

  void evaluate_policies(const std::array<std::uint32_t, kActionCount>& weights) {
    std::uint64_t total = 0;
    for (const std::uint32_t weight : weights) total += weight;
    std::uint64_t sum = 0;
    for (std::size_t k = 0; k < thresholds.size(); ++k) {
      sum += weights[k];
      thresholds[k] = static_cast<std::uint32_t>((sum << 31U) / total);
    }
  }

  [[nodiscard]] std::size_t draw(std::uint32_t bits) const {
    std::size_t action = 0;
    for (const std::uint32_t threshold : thresholds) action += bits >> 1U >= threshold ? 1 : 0;
    return action;
  }
};

class Monte final : public Bot {
 public:
  explicit Monte(const Rules& rules)
      : last_turn_(rules.turns.value_or(kLongestGame)),
        max_ammo_(rules.max_ammo),
        habits_(cell_of(kTopAmmo, kTopAmmo) + 1),
        nodes_(kFirstNode + kIterations + 1),
        path_(kIterations + 1) {
    std::array<Habit, 9> unknown{};
    for (std::size_t kind = 0; kind < unknown.size(); ++kind) {
      const unsigned set = kSensible[kind];
      unknown[kind].evaluate_policies(
          {1, set >> 1U & 1U, set >> 2U & 1U, set >> 3U & 1U, set >> 4U & 1U});
    }
    for (int a = 0; a <= kTopAmmo; ++a) {
      for (int b = 0; b <= kTopAmmo; ++b) habits_[cell_of(a, b)] = unknown[ammo_class(b, a)];
    }
  }

  Action act(const View& view, Random& random) override {
    if (view.ammo == 0 && view.opponent_ammo == 0) return Action::Load;
    Random local = random;  // Lets its state stay in registers.
    node_count_ = kFirstNode;
    add_node(view, local);
    for (std::size_t iteration = 0; iteration < kIterations; ++iteration) iterate(local);
    random = local;

    const Arms& root = nodes_[kFirstNode].own;
    std::size_t best = 0;
    for (std::size_t action = 1; action < kActionCount; ++action) {
      if (root.wins[action] * root.tries[best] > root.wins[best] * root.tries[action])
        best = action;
    }
    return static_cast<Action>(best);
  }

  void observe(const View& before, Action /*own*/, Action theirs) override {
    Habit& habit = habits_[cell_of(before.ammo, before.opponent_ammo)];
    ++habit.counts[index_of(theirs)];
    habit.is_known = true;
    habit.evaluate_policies(habit.counts);
  }

 private:
  static std::size_t cell_of(int a, int b) {
    const int cell = std::min(a, kTopAmmo) * (kTopAmmo + 1) + std::min(b, kTopAmmo);
    return static_cast<std::size_t>(cell);
  }

  /// Simulated games run one turn past the real limit, as the entry's did.
  Verdict advance(View& view, std::size_t own, std::size_t theirs) const {
    const Verdict verdict =
        kVerdicts[ammo_class(view.ammo, view.opponent_ammo)][own * kActionCount + theirs];
    view.ammo = std::min(view.ammo + kAmmoChange[own], max_ammo_);
    view.opponent_ammo = std::min(view.opponent_ammo + kAmmoChange[theirs], max_ammo_);
    if (view.turn++ >= last_turn_ && verdict == Verdict::Undecided) [[unlikely]] {
      return Verdict::Draw;
    }
    return verdict;
  }

  /// A draw for a state without a record: any sensible action, and the opponent's habit.
  static std::pair<std::size_t, std::size_t> first_choices(const View& view, const Habit& habit,
                                                           Random& random) {
    const std::uint64_t bits = random.bits();
    return {any_of(kSensible[ammo_class(view.ammo, view.opponent_ammo)],
                   static_cast<std::uint32_t>(bits)),
            habit.draw(static_cast<std::uint32_t>(bits >> 32U))};
  }

  Link add_node(const View& view, Random& random) {
    Node& node = nodes_[node_count_] = kFreshNodes[ammo_class(view.ammo, view.opponent_ammo)];
    node.view = view;
    node.habit = &habits_[cell_of(view.ammo, view.opponent_ammo)];
    const auto [own, theirs] = first_choices(view, *node.habit, random);
    node.own_choice = static_cast<std::uint8_t>(own);
    node.their_choice = static_cast<std::uint8_t>(theirs);
    return node_count_++;
  }

  void record(Node& node, Verdict verdict, Random& random) const {
    const std::uint64_t bits = random.bits();
    const auto high = static_cast<std::uint32_t>(bits >> 32U);
    const float exploration = formulas_.exploration[++node.tries];
    const unsigned own =
        node.own.record(node.own_choice, verdict == Verdict::Win, exploration, formulas_);
    node.own_choice = static_cast<std::uint8_t>(any_of(own, static_cast<std::uint32_t>(bits)));
    if (node.habit->is_known) [[likely]] {
      node.their_choice = static_cast<std::uint8_t>(node.habit->draw(high));
    } else {
      const unsigned theirs =
          node.theirs.record(node.their_choice, verdict == Verdict::Loss, exploration, formulas_);
      node.their_choice = static_cast<std::uint8_t>(any_of(theirs, high));
    }
  }

  void iterate(Random& random) {
    Node** end = path_.data();
    Link link = kFirstNode;
    do {
      *end = &nodes_[link];
      link = (*end++)->next();
    } while (link >= kFirstNode);

    auto verdict = static_cast<Verdict>(link);
    if (link == kUnexplored) {
      Node& leaf = *end[-1];
      View view = leaf.view;
      verdict = advance(view, leaf.own_choice, leaf.their_choice);
      if (verdict == Verdict::Undecided) leaf.next() = add_node(view, random);
      while (verdict == Verdict::Undecided) {
        const auto [own, theirs] =
            first_choices(view, habits_[cell_of(view.ammo, view.opponent_ammo)], random);
        verdict = advance(view, own, theirs);
      }
    }
    for (Node* node : std::span(path_.data(), end)) record(*node, verdict, random);
  }

  int last_turn_;
  int max_ammo_;
  Formulas formulas_;
  std::vector<Habit> habits_;
  std::vector<Node> nodes_;
  Link node_count_ = 0;
  std::vector<Node*> path_;
};

}  // namespace

std::unique_ptr<Bot> make_monte(const Rules& rules) {
  return std::make_unique<Monte>(rules);
}

}  // namespace standoff::duel
