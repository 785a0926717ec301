#include "games/lua/arena_game.hpp"
#include "games/lua/compile.hpp"
#include "games/lua/replay.hpp"
#include "games/lua/unfold.hpp"
#include "games/tabular/exploit/export_against.hpp"
#include "games/tabular/export.hpp"
#include "library/commands/games/hidden.hpp"
#include "library/commands/games/tabular.hpp"
#include "reports/gambit.hpp"
#include "reports/hidden/reports.hpp"
#include "reports/lua/game_report.hpp"
#include "reports/tabular/reports.hpp"

namespace standoff::commands {
namespace {

class LuaAnalyses final : public TabularAnalyses {
 public:
  LuaAnalyses(const Named& spec, std::shared_ptr<const lua::Model> model, Job& job)
      : TabularAnalyses(job), path_(spec.name), model_(std::move(model)) {
    job.refuse_flags({"--key", "--lock", "--exact"},
                     "needs a game with hidden information, whose rules have observe");
  }

  const lua::ArenaGame& game() override {
    return game_ ? *game_ : game_.emplace(model_, job().host.reader.version(path_), job().host);
  }

  Result solve() override {
    // A tree that cannot fit is refused before the long work.
    const std::string tree =
        job().files.writes(".efg")
            ? reports::render_efg(unfold_open(*model_, job().context.monitor.part(0, 0)))
            : "";
    Result result = result_of(solution(job().context.monitor), [model = model_](const auto& again) {
      return tabular::solve(model, again);
    });
    result.gambit_text = [tree, stage = result.gambit_text](std::string_view extension) {
      return extension == ".efg" ? tree : stage(extension);
    };
    return result;
  }

  reports::Document survey(const Context& context) override {
    return reports::report_solution_in_pictures(solution(context.monitor));
  }

  balance::Balance balance(const Context& context) override { return balance_of(*model_, context); }

 private:
  [[nodiscard]] std::shared_ptr<const tabular::Solution> solution(const Monitor& monitor) const {
    return std::make_shared<const tabular::Solution>(
        tabular::solve(model_, solve_request(model_->legend(), monitor)));
  }

  tabular::ExportedTable find_table(Player seat, std::span<const arena::Entrant> field,
                                    std::optional<double> limit,
                                    const stochastic::Settings& settings) override {
    const double allowed = limit.value_or(tabular::usual_export_limit(model_->model()));
    return !field.empty() ? export_against(game(), *model_, seat, field, allowed, settings)
                          : tabular::export_table(model_, seat, allowed, settings);
  }

  reports::Document describe(const arena::PlayedGame& played) override {
    return reports::report_lua_game(*model_, played, judge_game(game(), played.transcript));
  }

  arena::Transcript read_transcript(const JsonField& saved) override {
    return lua::read_transcript(*model_, saved["turns"]);
  }

  std::filesystem::path path_;
  std::shared_ptr<const lua::Model> model_;
  std::optional<lua::ArenaGame> game_;
};

std::unique_ptr<Analyses> open_lua(const Named& spec, Job& job) {
  auto [model, tree] = lua::compile(spec, job.host);
  return tree ? open_hidden(std::move(tree), job)
              : std::make_unique<LuaAnalyses>(spec, std::move(model), job);
}

void add_lua_keys(const Named& spec, Job& job, reports::Document& document) {
  if (lua::hides_information(spec, job.host.reader))
    add_sample_keys(document, *lua::compile(spec, job.host).hidden);
}

}  // namespace

Family lua_family() {
  const Parameter fields{"--fields", "X,Y",
                         "the one or two fields of the state that charts run over"};
  std::vector<Usage> usages{
      solve_with_gambit(
          {".nfg", ".efg"}, {"solve oshi_zumo.lua:coins=20 -o table.csv", "solve kuhn.lua --key K"},
          join({{TabularAnalyses::state_parameter(), fields}, hidden_solve_parameters()})),
      balance_usage("balance oshi_zumo.lua --sweep coins=5..10"),
      {"export",
       {"export goofspiel.lua --as jsonl -o bot.py"},
       join({{jsonl_form_parameter()}, limited_export_parameters()})},
      {"exploit", {"exploit soccer.lua uniform --seat 2"}, TabularAnalyses::exploit_parameters()},
      {"play", {"play goofspiel.lua human nash"}},
      {"replay", {"replay goofspiel.lua game.json"}},
      {"report",
       {"report soccer.lua --fields x1,y1 -o soccer.html"},
       {TabularAnalyses::map_state_parameter(), fields, key_parameter()}}};
  for (Usage& usage : usages) usage.flags = join({usage.flags, script_parameters()});
  return {
      .name = "lua",
      .summary = "your own game, from a .lua file of rules",
      .agents =
          {{"nash", "the equilibrium"},
           {"champion",
            "starts from the equilibrium, and learns to exploit each opponent; not with observe"},
           {"uniform", "any action, at random"},
           {"mix:P,P,...", "fixed probabilities, in order or by name as in mix:left=1/2,right=1/2"},
           {"human", "you, at the keyboard"},
           {"FILE.csv, FILE.json", "a probability table; options beyond=, seat= and other-seat="},
           {"jsonl:COMMAND", "a program that speaks JSON lines"},
           arena::kPolicyHelp},
      .usages = std::move(usages),
      .open = open_lua,
      .extensions = {".lua"},
      .options_of = lua::options_of,
      .add_to_list = add_lua_keys};
}

}  // namespace standoff::commands
