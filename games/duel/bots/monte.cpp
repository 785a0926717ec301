// The contest's winner: decoupled UCT against what it has seen its opponent do in each state.
//
// Nearly all of a tournament's time is spent here, on unpredictable branches. So choices are made
// by table look-ups and arithmetic, which leaves about one such branch for each simulated game.
#include <bit>
#include <cmath>
#include <vector>

#include "games/duel/bots/bots.hpp"

namespace standoff::duel {
namespace {

constexpr std::size_t kIterations = 1000;

/// Ammo beyond this shares its counts with this. The contest's 100 turns never get there.
constexpr int kTopAmmo = 127;

/// Makes an untried action look best, and one that is not sensible worst.
constexpr float kUntried = 1e9F;

/// For each set of actions, its members repeated to fill 60 places, which all sizes divide.
constexpr auto kMembers = [] {
  std::array<std::array<std::uint8_t, 60>, 32> members{};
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

  [[nodiscard]] std::size_t select(float exploration, std::uint32_t bits) const {
    std::array<float, kActionCount> scores{};
    for (std::size_t k = 0; k < kActionCount; ++k)
      scores[k] = mean[k] + exploration * inverse_root[k];
    const float best = std::max(std::max(std::max(scores[0], scores[1]), scores[4]),
                                std::max(scores[2], scores[3]));
    unsigned tied = 0;
    for (std::size_t k = 0; k < kActionCount; ++k) tied |= (scores[k] >= best ? 1U : 0U) << k;
    return any_of(tied, bits);
  }

  void record(std::size_t action, bool won, const Formulas& formulas) {
    wins[action] = static_cast<std::uint16_t>(wins[action] + (won ? 1 : 0));
    ++tries[action];
    mean[action] = static_cast<float>(wins[action]) * formulas.inverse[tries[action]];
    inverse_root[action] = formulas.inverse_root[tries[action]];
  }
};

struct Node {
  Arms own;
  Arms theirs;
  std::uint16_t tries;
  /// By joint action; 0 if there is none yet.
  std::array<std::uint16_t, kActionCount * kActionCount> children;
};

/// A node before its first try, by `ammo_class`.
constexpr auto kFreshNodes = [] {
  std::array<Node, 9> nodes{};
  for (std::size_t kind = 0; kind < nodes.size(); ++kind) {
    nodes[kind].own = Arms::fresh(kSensible[kind]);
    nodes[kind].theirs = Arms::fresh(kSensible[kind % 3 * 3 + kind / 3]);
  }
  return nodes;
}();

/// The opponent in one state: as counted, or uniform over its sensible actions until then.
struct Habit {
  /// Cumulative chances, out of 2^31.
  std::array<std::uint32_t, kActionCount - 1> thresholds{};
  std::array<std::uint32_t, kActionCount> counts{};
  bool is_known = false;

  void follow(const std::array<std::uint32_t, kActionCount>& weights) {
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
        nodes_(kIterations + 1),
        path_(kIterations + 1) {
    std::array<Habit, 9> unknown{};
    for (std::size_t kind = 0; kind < unknown.size(); ++kind) {
      const unsigned set = kSensible[kind];
      unknown[kind].follow({1, set >> 1U & 1U, set >> 2U & 1U, set >> 3U & 1U, set >> 4U & 1U});
    }
    for (int a = 0; a <= kTopAmmo; ++a) {
      for (int b = 0; b <= kTopAmmo; ++b) habits_[cell_of(a, b)] = unknown[ammo_class(b, a)];
    }
  }

  Action act(const View& view, Random& random) override {
    if (view.ammo == 0 && view.opponent_ammo == 0) return Action::Load;
    nodes_[0] = kFreshNodes[ammo_class(view.ammo, view.opponent_ammo)];
    node_count_ = 1;
    Random local = random;  // Lets its state stay in registers.
    for (std::size_t iteration = 0; iteration < kIterations; ++iteration) iterate(view, local);
    random = local;

    const Arms& root = nodes_[0].own;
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
    habit.follow(habit.counts);
  }

 private:
  struct Step {
    Node* node;
    std::uint8_t own;
    std::uint8_t theirs;
    bool they_selected;
  };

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
    if (view.turn++ == last_turn_ && verdict == Verdict::Undecided) [[unlikely]] {
      return Verdict::Draw;
    }
    return verdict;
  }

  void iterate(View view, Random& random) {
    Step* step = path_.data();
    Node* node = nodes_.data();
    Verdict verdict = Verdict::Undecided;
    for (;;) {
      const std::uint64_t bits = random.bits();
      const auto high = static_cast<std::uint32_t>(bits >> 32U);
      const Habit& habit = habits_[cell_of(view.ammo, view.opponent_ammo)];
      const float exploration = formulas_.exploration[node->tries];
      const std::size_t own = node->own.select(exploration, static_cast<std::uint32_t>(bits));
      const std::size_t theirs =
          habit.is_known ? habit.draw(high) : node->theirs.select(exploration, high);
      *step++ = {node, static_cast<std::uint8_t>(own), static_cast<std::uint8_t>(theirs),
                 !habit.is_known};
      verdict = advance(view, own, theirs);
      if (verdict != Verdict::Undecided) break;

      std::uint16_t& child = node->children[own * kActionCount + theirs];
      if (child == 0) {
        child = node_count_++;
        nodes_[child] = kFreshNodes[ammo_class(view.ammo, view.opponent_ammo)];
        verdict = play_out(view, random);
        break;
      }
      node = &nodes_[child];
    }
    for (const Step& taken : std::span(path_.data(), step)) {
      ++taken.node->tries;
      taken.node->own.record(taken.own, verdict == Verdict::Win, formulas_);
      if (taken.they_selected)
        taken.node->theirs.record(taken.theirs, verdict == Verdict::Loss, formulas_);
    }
  }

  Verdict play_out(View view, Random& random) const {
    for (;;) {
      const std::uint64_t bits = random.bits();
      const std::size_t own = any_of(kSensible[ammo_class(view.ammo, view.opponent_ammo)],
                                     static_cast<std::uint32_t>(bits));
      const std::size_t theirs = habits_[cell_of(view.ammo, view.opponent_ammo)].draw(
          static_cast<std::uint32_t>(bits >> 32U));
      if (const Verdict verdict = advance(view, own, theirs); verdict != Verdict::Undecided)
        return verdict;
    }
  }

  int last_turn_;
  int max_ammo_;
  Formulas formulas_;
  std::vector<Habit> habits_;
  std::vector<Node> nodes_;
  std::uint16_t node_count_ = 0;
  std::vector<Step> path_;
};

}  // namespace

std::unique_ptr<Bot> make_monte(const Rules& rules) {
  return std::make_unique<Monte>(rules);
}

}  // namespace standoff::duel
