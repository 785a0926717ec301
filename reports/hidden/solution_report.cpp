#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "games/common/text.hpp"
#include "reports/arena/parts.hpp"
#include "reports/figures.hpp"
#include "reports/hidden/parts.hpp"
#include "reports/hidden/reports.hpp"
#include "reports/matrix/parts.hpp"
#include "reports/tabular/parts.hpp"
#include "solvers/ranking.hpp"

namespace standoff::reports {
namespace {

class TreeSolutionReport {
 public:
  TreeSolutionReport(const TreeSubject& subject, const hidden::Solution& solution)
      : subject_(subject),
        game_(*subject.game),
        solution_(solution),
        value_(game_.payoff_of(subject.seat, solution.value)) {}

  [[nodiscard]] Document begin() const {
    const Figure value = value_figure();
    Document document{
        .kind = "solve",
        .title = game_.title + (subject_.seat == Player::First ? "" : ", from the second seat"),
        .sections = {solution_.general_sum ? general_summary(*solution_.general_sum) : summary()},
        .data = solution_.general_sum ? general_data(*solution_.general_sum) : data(),
        .main_table = whole_table(),
        .finding = fmt::format("With best play{}, the game is worth {} to seat {} ({}).",
                               is_locked() ? " around the locked rows" : "", value.value,
                               seat_number(subject_.seat), value.basis)};
    if (solution_.general_sum) document.finding = general_finding(*solution_.general_sum);
    if (subject_.focus) explain(subject_.focus->first, subject_.focus->second, document);
    return document;
  }

  [[nodiscard]] Section likeliest_keys(Player seat) const {
    constexpr std::size_t kMostKeys = 24;
    const hidden::Strategy& strategy = solution_.strategies[seat_of(seat)];
    const std::vector<hidden::SetInPlay> played = follow_profile(game_, solution_.strategies, seat);
    std::vector<double> weights;
    // A small game shows its unreached keys too.
    for (const hidden::SetInPlay& set : played)
      weights.push_back(played.size() <= kMostKeys ? 1 : set.reach);
    std::vector<Table::Row> rows;
    for (const std::size_t set : places_of_largest(weights, kMostKeys))
      rows.push_back({tree_parts::key_in_words(game_, seat, set), played[set].reach,
                      tree_parts::row_in_words(game_, seat, set, strategy)});

    Section section{fmt::format("How seat {} plays", seat_number(seat)),
                    tree_parts::hand_charts(game_, seat, strategy, played)};
    if (rows.empty()) return {section.heading, {Paragraph{"Best play never leaves it a choice."}}};
    const std::string part = rows.size() < played.size()
                                 ? fmt::format(" These are the likeliest {} of {}.", rows.size(),
                                               with_commas(played.size()))
                                 : "";
    section.blocks.emplace_back(
        Table({{game_.exact ? "set" : "key"}, {"reached", NumberFormat::probability(1)}, {"plays"}},
              std::move(rows)));
    section.blocks.emplace_back(
        Paragraph{(game_.exact ? "The sets have their numbers from the file."
                               : "A key is all that the seat has seen and, after >, chosen.") +
                  part}
            .with_hint(solution_.general_sum
                           ? "-o FILE.csv writes all of them."
                           : "--key explains one; -o FILE.csv writes all of them."));
    return section;
  }

 private:
  [[nodiscard]] bool is_locked() const {
    return solution_.locked_sets[0] + solution_.locked_sets[1] > 0;
  }

  /// Empty unless the solution is exact.
  [[nodiscard]] std::optional<mpq_class> exact_payoff(Player seat) const {
    if (!solution_.exact) return std::nullopt;
    return seat == Player::First ? solution_.exact->value
                                 : mpq_class(game_.constant_sum - solution_.exact->value);
  }

  [[nodiscard]] Data number_data(const mpq_class& number) const {
    using matrix_parts::Notation;
    return matrix_parts::number_data(number,
                                     solution_.exact ? Notation::Fraction : Notation::Decimal);
  }

  [[nodiscard]] std::string general_finding(const hidden::GeneralSumFacts& facts) const {
    return fmt::format("In the {}equilibrium found, {} gets {} and {} gets {}.",
                       facts.is_subgame_perfect ? "subgame perfect " : "", game_.players[0],
                       matrix_parts::describe(facts.judgement.payoffs[0]), game_.players[1],
                       matrix_parts::describe(facts.judgement.payoffs[1]));
  }

  [[nodiscard]] Section general_summary(const hidden::GeneralSumFacts& facts) const {
    return {"",
            {Paragraph{general_finding(facts)},
             Figures{{"Regret", matrix_parts::describe(std::ranges::max(facts.judgement.gains)),
                      "exact: the most that either player gains by deviating"}},
             Paragraph{"The payoffs do not sum to a constant, so the game has no value. Other "
                       "equilibria may pay differently."}}};
  }

  [[nodiscard]] Data::Object general_data(const hidden::GeneralSumFacts& facts) const {
    Data::Object found = equilibrium();
    found.emplace_back("regret", number_data(std::ranges::max(facts.judgement.gains)));
    return {{"game", game_.spec},
            {"seat", seat_number(subject_.seat)},
            {"constant_sum", Data()},
            {"subgame_perfect", facts.is_subgame_perfect},
            {"information_sets",
             Data::Array{game_.count_choices(Player::First), game_.count_choices(Player::Second)}},
            {"nodes", game_.tree.nodes().size()},
            {"players", Data::array_of(game_.players)},
            {"equilibria", Data::Array{Data(std::move(found))}}};
  }

  [[nodiscard]] Data payoff_data(Player seat) const {
    if (solution_.general_sum)
      return number_data(solution_.general_sum->judgement.payoffs[seat_of(seat)]);
    const std::optional<mpq_class> exact = exact_payoff(seat);
    return exact ? Data(exact->get_str())
                 : Data(game_.payoff_of(seat, solution_.value).middle() + 0.0);
  }

  [[nodiscard]] Figure value_figure() const {
    const std::optional<mpq_class> exact = exact_payoff(subject_.seat);
    return exact ? Figure{"Value", matrix_parts::describe(*exact), "exact"}
                 : proven("Value", value_.middle(), value_, game_.magnitude());
  }

  [[nodiscard]] Section summary() const {
    Figures figures;
    if (!solution_.exact)
      figures.push_back({"Gap", format_at_most(value_.width()),
                         "proven bound on what best responses to both strategies gain"});
    figures.push_back({"Information sets",
                       fmt::format("{} and {}", with_commas(game_.count_choices(Player::First)),
                                   with_commas(game_.count_choices(Player::Second))),
                       fmt::format("with a choice, in a tree of {}",
                                   count_of(game_.tree.nodes().size(), "node", "nodes"))});
    if (is_locked())
      figures.push_back({"Locked",
                         fmt::format("{} and {}", with_commas(solution_.locked_sets[0]),
                                     with_commas(solution_.locked_sets[1])),
                         "both seats know these rows, and cannot change them"});
    Section section{"", {figures}};
    if (solution_.was_cancelled || !solution_.reached_tolerance()) {
      section.blocks.emplace_back(
          Paragraph{fmt::format("{} The bracket shown is still proven.",
                                solution_.was_cancelled
                                    ? "The search was interrupted, and no file was written."
                                    : fmt::format("The tolerance of {} was not reached.",
                                                  format_shortest(solution_.tolerance))),
                    true});
    }
    return section;
  }

  /// The probabilities of one set, as fractions if the solution is exact.
  [[nodiscard]] Data::Array chances(Player seat, std::size_t index) const {
    const extensive::InformationSet& set = game_.tree.sets(seat)[index];
    if (!solution_.exact)
      return Data::Array(set.in(solution_.strategies[seat_of(seat)]).begin(),
                         set.in(solution_.strategies[seat_of(seat)]).end());
    Data::Array fractions;
    for (const mpq_class& chance : set.in(solution_.exact->strategies[seat_of(seat)]))
      fractions.emplace_back(chance.get_str());
    return fractions;
  }

  [[nodiscard]] Data::Object equilibrium() const {
    Data::Array strategies;
    for (const Player seat : hidden::kSeats) {
      Data::Object sets;
      for (std::size_t set = 0; set < game_.tree.sets(seat).size(); ++set)
        sets.emplace_back(game_.key(seat, set), chances(seat, set));
      std::ranges::sort(sets, {}, [](const auto& member) { return to_integer(member.first); });
      strategies.emplace_back(std::move(sets));
    }
    return Data::Object{
        {"payoffs", Data::Array{payoff_data(Player::First), payoff_data(Player::Second)}},
        {"strategies", std::move(strategies)}};
  }

  [[nodiscard]] Data::Object data() const {
    const Data value = payoff_data(subject_.seat);
    const bool is_exact = solution_.exact.has_value();
    Data::Object data{{"game", game_.spec},
                      {"seat", seat_number(subject_.seat)},
                      {"value", value},
                      {"lower", is_exact ? value : value_.lower},
                      {"upper", is_exact ? value : value_.upper},
                      {"gap", is_exact ? Data("0") : value_.width()},
                      {"tolerance", solution_.tolerance},
                      {"tolerance_reached", solution_.reached_tolerance()},
                      {"information_sets", Data::Array{game_.count_choices(Player::First),
                                                       game_.count_choices(Player::Second)}},
                      {"locked_sets", Data::array_of(solution_.locked_sets)},
                      {"nodes", game_.tree.nodes().size()},
                      {"iterations", solution_.iterations}};
    if (game_.exact)
      data.insert(data.end(), {{"players", Data::array_of(game_.players)},
                               {"equilibria", Data::Array{Data(equilibrium())}}});
    return data;
  }

  void explain(Player seat, std::size_t set, Document& document) const {
    const hidden::SetInPlay played = follow_profile(game_, solution_.strategies, seat)[set];
    const auto mix = game_.tree.sets(seat)[set].in(solution_.strategies[seat_of(seat)]);
    std::vector<Table::Row> rows;
    for (const auto& [name, symbol] : game_.menu(seat, set)) {
      const std::size_t action = rows.size();
      rows.push_back({name, mix[action],
                      played.action_values.empty() ? Cell() : Cell(played.action_values[action])});
    }
    document.sections.push_back(
        {fmt::format("Seat {} at {}", seat_number(seat),
                     tree_parts::key_in_words(game_, seat, set)),
         {Table({{"action"},
                 {"probability", NumberFormat::probability(2)},
                 {"pays", NumberFormat().for_magnitude(game_.magnitude())}},
                std::move(rows)),
          Paragraph{
              played.action_values.empty()
                  ? "The other seat's strategy never leads here, so the actions have no mean "
                    "payoff."
                  : fmt::format(
                        "A game comes here with probability {:.4g}. Each payoff is the exact mean "
                        "of the whole game, if both seats otherwise play the strategies found.",
                        played.reach)}}});
    document.data.insert(
        document.data.end(),
        {{"key", game_.key(seat, set)},
         {"key_seat", seat_number(seat)},
         {"strategy", strategy_at_key(game_, solution_, seat, set)},
         {"reach", played.reach},
         {"action_values", played.action_values.empty()
                               ? Data()
                               : tree_parts::by_action(game_, seat, set, played.action_values)}});
  }

  /// It reads from the game and the solution only when it is written.
  [[nodiscard]] Table whole_table() const {
    const Player seat = subject_.seat;
    const tables::Legend legend = game_.legend(seat);
    std::vector<Column> columns{{"key"}};
    add_action_columns(columns, legend, NumberFormat::probability(1));
    columns.push_back({legend.own_column("seat")});
    const auto produce = [&game = game_, &strategy = solution_.strategies[seat_of(seat)], seat,
                          places = game_.columns_in(legend),
                          width = columns.size()](const Table::RowVisitor& visit) {
      for (const extensive::InformationSet& set : game.tree.sets(seat)) {
        const auto& [key, menu] = game.names[seat_of(seat)][set.name];
        Table::Row row(width, 0.0);
        row.front() = key.empty() ? key : tables::spell(key);
        for (hidden::Index action = 0; action < set.actions; ++action)
          row[1 + places[menu][action]] = strategy[set.first + action];
        row.back() = seat_number(seat);
        visit(row);
      }
    };
    return {std::move(columns), game_.tree.sets(seat).size(), produce};
  }

  const TreeSubject& subject_;
  const hidden::Game& game_;
  const hidden::Solution& solution_;
  Bounds value_;
};

}  // namespace

Document report_tree_solution(const TreeSubject& subject,
                              const std::shared_ptr<const hidden::Solution>& solution) {
  const TreeSolutionReport report(subject, *solution);
  Document document = report.begin();
  document.sources = {subject.game, solution};
  if (!subject.focus && !solution->was_cancelled)
    document.sections.push_back(report.likeliest_keys(subject.seat));
  if (solution->general_sum)
    document.sections.push_back(report.likeliest_keys(other(subject.seat)));
  return document;
}

Document report_tree_survey(const TreeSubject& subject,
                            const std::shared_ptr<const hidden::Solution>& solution) {
  const TreeSolutionReport report(subject, *solution);
  Document document = report.begin();
  document.sources = {subject.game, solution};
  document.kind = "report";
  document.data = {{"game", subject.game->spec}, {"solution", document.data}};
  for (const Player seat : {subject.seat, other(subject.seat)})
    document.sections.push_back(report.likeliest_keys(seat));
  return document;
}

Data strategy_at_key(const hidden::Game& game, const hidden::Solution& solution, Player seat,
                     std::size_t set) {
  Data::Object strategy;
  for (std::size_t sequence = game.tree.sets(seat)[set].first;
       const tables::ActionName& action : game.menu(seat, set)) {
    strategy.emplace_back(tables::text_of(action.symbol),
                          solution.exact
                              ? Data(solution.exact->strategies[seat_of(seat)][sequence].get_str())
                              : Data(solution.strategies[seat_of(seat)][sequence]));
    ++sequence;
  }
  return strategy;
}

void add_sample_keys(Document& document, const hidden::Game& game) {
  constexpr std::size_t kSamples = 12;
  std::vector<Table::Row> shown;
  Data::Array records;
  for (const Player seat : hidden::kSeats) {
    std::vector<std::size_t> sets(game.tree.sets(seat).size());
    std::iota(sets.begin(), sets.end(), 0);
    rank_by(sets, [&](std::size_t set) { return -std::ranges::count(game.key(seat, set), ' '); });
    // Most keys are long, so the samples lean towards the short ones.
    for (std::size_t sample = 0; sample < std::min(kSamples, sets.size()); ++sample) {
      const double share = std::pow(static_cast<double>(sample) / (kSamples - 1), 4);
      const std::size_t set =
          sets[sample +
               static_cast<std::size_t>(
                   share * static_cast<double>(sets.size() - std::min(kSamples, sets.size())))];
      std::vector<std::string> names;
      for (const tables::ActionName& action : game.menu(seat, set))
        names.push_back(tables::text_of(action.symbol));
      shown.push_back(
          {seat_number(seat), tree_parts::key_in_words(game, seat, set), joined(names, " ")});
      records.emplace_back(Data::Object{{"seat", seat_number(seat)},
                                        {"key", game.key(seat, set)},
                                        {"legal", Data::array_of(names)}});
    }
  }
  const std::array counts{game.count_choices(Player::First), game.count_choices(Player::Second)};
  document.sections.push_back(
      {"Sample keys",
       {Table({{"seat"}, {"key"}, {"actions"}}, std::move(shown)),
        Paragraph{fmt::format("The seats choose at {} and {} keys. {}", with_commas(counts[0]),
                              with_commas(counts[1]),
                              game.exact ? "A key is the number of an information set."
                                         : "A key is all that a seat knows, so check that it tells "
                                           "neither too much nor too little.")}}});
  document.data.insert(document.data.end(), {{"information_sets", Data::array_of(counts)},
                                             {"sample_keys", std::move(records)}});
}

}  // namespace standoff::reports
