#include "library/commands/games/hidden.hpp"

#include <fmt/format.h>

#include <iterator>
#include <sstream>

#include "games/common/input_error.hpp"
#include "games/common/text.hpp"
#include "games/hidden/exploit.hpp"
#include "library/commands/games/tabular.hpp"
#include "reports/gambit.hpp"
#include "reports/hidden/reports.hpp"
#include "reports/tabular/reports.hpp"
#include "solvers/extensive/sequence_form.hpp"

namespace standoff::commands {
namespace {

/// The seat and the set. Where no seat is `named`, a key that only the other one has is that
/// seat's.
std::pair<Player, std::size_t> find_key(const hidden::Game& rules, const std::string& text,
                                        std::optional<Player> named, Player usual) {
  std::istringstream words(text);
  const std::string key =
      joined(std::vector<std::string>(std::istream_iterator<std::string>(words), {}), " ");
  const Player seat = named.value_or(rules.find_set(usual, key) ? usual : other(usual));
  if (const std::optional<std::size_t> set = rules.find_set(seat, key)) return {seat, *set};
  throw InputError(
      "--key: {} has no choice at the key {}; 'standoff list {}' shows samples, and 'solve -o "
      "FILE.csv' writes all keys",
      named ? fmt::format("seat {}", seat_number(seat)) : "the game", excerpt(key), rules.spec);
}

class HiddenAnalyses final : public TableExporter {
 public:
  HiddenAnalyses(std::shared_ptr<const hidden::Game> rules, Job& job)
      : TableExporter(job), rules_(std::move(rules)) {
    job.refuse_flags({"--state", "--fields"},
                     "needs a game whose state is open, but this one has keys (see --key)");
    if (rules_->is_general_sum())
      job.refuse_flags({"--key", "--lock"}, "needs payoffs with a constant sum");
    if (job.files.writes(".nfg"))
      throw InputError("{} is a tree and no matrix; write it as .efg", rules_->spec);
  }

  const hidden::ArenaGame& game() override {
    return game_ ? *game_ : game_.emplace(rules_, job().host, tolerance_for_agents());
  }

  Result solve() override {
    const reports::TreeSubject subject = read_subject();
    const auto found = solution(job().context.monitor, true);
    return {.document = report_tree_solution(subject, found),
            .has_passed = found->reached_tolerance(),
            .gambit_text = [rules = rules_](auto) { return reports::render_efg(*rules); },
            .is_partial = found->was_cancelled,
            .strategy_at =
                [rules = rules_, found, usual = job().seat](
                    std::optional<Player> seat, const std::string& key, const Monitor&) {
                  const auto [owner, set] = find_key(*rules, key, seat, usual);
                  return reports::strategy_at_key(*rules, *found, owner, set);
                }};
  }

  reports::Document survey(const Context& context) override {
    const reports::TreeSubject subject = read_subject();
    return report_tree_survey(subject, solution(context.monitor, false));
  }

  balance::Balance balance(const Context& context) override {
    require_value("balance");
    return balance::of_tree(*rules_, job().solver.tolerance, context);
  }

  [[nodiscard]] balance::Balance balance_at(const balance::Setting& setting,
                                            const Context& context) const override {
    if (rules_->exact)
      throw InputError("{} has no options to sweep; leave out --sweep", rules_->spec);
    return Analyses::balance_at(setting, context);
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    require_value("exploit");
    job().refuse_flags({"--match-length"}, "is for games whose state is open");
    OutputFile* saved =
        job().files.open_side_file(job().arguments, "--save-response", {".csv", ".json"});
    const arena::ExploitRequest request = job().exploit_request(context);
    const hidden::Exploit found = hidden::exploit(game(), agent, request);
    reports::Document document = reports::report_tree_exploit(game(), agent, request, found);
    if (found.exploitability.is_interrupted()) saved = nullptr;
    if (saved != nullptr && rules_->tree.sets(other(job().seat)).empty()) {
      document.sections.front().blocks.emplace_back(
          reports::Paragraph{"The other seat never has a choice, so no response was saved.", true});
    } else if (saved != nullptr) {
      saved->write(table_file(table_of(game(), other(job().seat), found.response, 1),
                              saved->extension(), job().decimal_mark));
      document.sections.front().blocks.emplace_back(
          reports::Paragraph{fmt::format("The response is saved as {}.", saved->path())});
      document.data.emplace_back("saved_response", Data::Object{{"path", saved->path()}});
    }
    return {.document = std::move(document), .exploitability = found.exploitability};
  }

  Played play(std::span<const arena::Entrant> entrants, const arena::GameNumber& number,
              const Context& context) override {
    const auto is_person = [&](Player seat) {
      return entrants[seat_of(seat)].pace == arena::Pace::Person;
    };
    for (const Player seat : hidden::kSeats) {
      if (is_person(seat) && !is_person(other(seat))) watcher_ = seat;
    }
    return Analyses::play(entrants, number, context);
  }

 private:
  void require_value(std::string_view command) const {
    if (!rules_->is_general_sum()) return;
    throw InputError(
        "{} is general-sum, but in a tree {} needs payoffs with a constant sum; 'solve -o "
        "FILE.csv' writes an "
        "equilibrium as a table, and 'eval' scores one",
        rules_->spec, command);
  }

  [[nodiscard]] double export_limit() const {
    return job()
        .arguments.real("--max-exploitability", {0, kInfinity})
        .value_or(usual_export_limit(*rules_));
  }

  /// A tight limit on an export needs a better solution than the usual one.
  [[nodiscard]] std::optional<double> tolerance_for_agents() const {
    const double needed = export_limit() / 4;
    if (job().solver.tolerance ||
        needed >= extensive::kUsualTolerance * extensive::unit_of(rules_->tree))
      return job().solver.tolerance;
    return needed;
  }

  [[nodiscard]] reports::TreeSubject read_subject() const {
    reports::TreeSubject subject{.game = rules_, .seat = job().seat};
    const std::optional<std::string> text = job().arguments.text("--key");
    if (!text) return subject;
    subject.focus = find_key(
        *rules_, *text, job().arguments.has("--seat") ? std::optional(job().seat) : std::nullopt,
        job().seat);
    return subject;
  }

  [[nodiscard]] std::shared_ptr<const hidden::Solution> solution(const Monitor& monitor,
                                                                 bool keeps_partial_answer) const {
    const auto show_gap = [&session = job().session](double gap) {
      if (session.show_status) session.show_status("gap " + reports::format_at_most(gap));
    };
    hidden::SolveRequest request{
        .settings = {.tolerance = job().solver.tolerance,
                     .threads = job().context.threads,
                     .monitor = monitor,
                     .on_gap = show_gap,
                     .keeps_partial_answer = keeps_partial_answer,
                     .starts_with_program = job().solver.method == matrix::Method::Glpk},
        .is_exact = job().arguments.has("--exact")};
    if (job().arguments.has("--lock"))
      request.locks =
          read_locks(*rules_, job().arguments.all("--lock"), job().host.reader, job().seat);
    return std::make_shared<const hidden::Solution>(hidden::solve(*rules_, request));
  }

  tabular::ExportedTable find_table(Player seat, std::span<const arena::Entrant> field,
                                    std::optional<double> /*limit*/,
                                    const stochastic::Settings& /*settings*/) override {
    require_value("export");
    if (rules_->tree.sets(seat).empty() && job().choice("--as") != "jsonl")
      throw InputError("seat {} never has a choice in {}, so it needs no table", seat_number(seat),
                       rules_->spec);
    return hidden::export_table(game(), seat, field, export_limit());
  }

  void require_rows(const arena::Entrant& agent, Player seat) override {
    static_cast<void>(game().strategy_of(agent, seat));
  }

  reports::Document describe(const arena::PlayedGame& played) override {
    return reports::report_tree_play(game(), played, watcher_);
  }

  std::shared_ptr<const hidden::Game> rules_;
  std::optional<hidden::ArenaGame> game_;
  /// The seat of a person who plays against a bot.
  std::optional<Player> watcher_;
};

std::shared_ptr<const hidden::Game> read_tree(const Named& spec, const Job& job) {
  if (!spec.options.empty())
    throw InputError("{} takes no options; remove ':{}'", spec.name, spec.options);
  const std::string path(spec.name);
  const std::string text = job.host.reader.text(path);
  hidden::Game game = hidden::read_efg(text, path, job.host.monitor);
  game.spec = path;
  game.version = digest(text);
  if (game.title.empty()) game.title = std::filesystem::path(path).filename().string();
  return std::make_shared<const hidden::Game>(std::move(game));
}

}  // namespace

std::unique_ptr<Analyses> open_hidden(std::shared_ptr<const hidden::Game> game, Job& job) {
  return std::make_unique<HiddenAnalyses>(std::move(game), job);
}

Parameter key_parameter() {
  return {"--key", "KEY", "with hidden information, explain one key, such as 'K >pass bet'"};
}

Parameters hidden_solve_parameters() {
  return {key_parameter(),
          {"--lock", "FILE",
           "with hidden information, fix this table's rows and solve the rest; repeatable",
           Parameter::Count::Any},
          {"--exact", "",
           "with hidden information, solve in rationals, and write numbers such as 2/7"}};
}

Family efg_family() {
  return {
      .name = "efg",
      .summary = "your own game tree, in a Gambit FILE.efg",
      .agents = {{"nash", "the equilibrium"},
                 {"uniform", "any action, at random"},
                 {"mix:NAME=P,...", "fixed probabilities, scaled to the actions that are open"},
                 {"human", "you, at the keyboard"},
                 {"FILE.csv, FILE.json",
                  "a probability table; options beyond=, seat= and other-seat="},
                 {"jsonl:COMMAND", "a program that speaks JSON lines"},
                 arena::kPolicyHelp},
      .usages = {solve_with_gambit({".efg"}, {"solve bluff.efg --exact"},
                                   hidden_solve_parameters()),
                 balance_usage("balance bluff.efg"),
                 {"export",
                  {"export bluff.efg -o table.py"},
                  join({{jsonl_form_parameter()}, limited_export_parameters()})},
                 {"exploit",
                  {"exploit bluff.efg uniform"},
                  {black_box_parameter(), TabularAnalyses::budget_parameter()}},
                 {"play", {"play bluff.efg human nash"}},
                 {"replay", {"replay bluff.efg game.json"}},
                 {"report", {"report bluff.efg -o bluff.html"}, {key_parameter()}}},
      .open = [](const Named& spec, Job& job) { return open_hidden(read_tree(spec, job), job); },
      .extensions = {".efg"},
      .add_to_list =
          [](const Named& spec, Job& job, reports::Document& document) {
            add_sample_keys(document, *read_tree(spec, job));
          }};
}

}  // namespace standoff::commands
