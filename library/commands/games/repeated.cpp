// Matrix games with the option `rounds`.
#include "games/common/input_error.hpp"
#include "library/commands/games/matrix.hpp"
#include "reports/repeated/reports.hpp"

namespace standoff::commands {
namespace {

/// What needs no history is left to the game in which each player keeps to one mix.
class RepeatedAnalyses final : public Analyses {
 public:
  RepeatedAnalyses(std::shared_ptr<const repeated::Game> rules, Job& job)
      : Analyses(job),
        rules_(std::move(rules)),
        fixed_mixes_(open_matrix(rules_->with_fixed_mixes(), job)) {}

  const repeated::ArenaGame& game() override {
    return game_ ? *game_
                 : game_.emplace(rules_, job().host,
                                 matrix_settings(job(), job().context.monitor.part(0, 0)));
  }

  Result solve() override { return fixed_mixes_->solve(); }
  reports::Document survey(const Context& context) override {
    return fixed_mixes_->survey(context);
  }
  balance::Balance balance(const Context& context) override {
    return fixed_mixes_->balance(context);
  }

  Exported export_table(const std::string& form) override {
    job().refuse_flags(
        {"--against"},
        "gives one mix for all rounds, but 'exploit --save-response' writes a best reply");
    if (!rules_->stage().model.constant_sum) {
      throw InputError(
          "{} is general-sum, so an equilibrium strategy guarantees nothing; write a best reply "
          "with 'exploit GAME AGENT --save-response FILE'",
          rules_->stage().spec);
    }
    return fixed_mixes_->export_table(form);
  }

  Exploited exploit(const arena::Entrant& agent, const Context& context) override {
    OutputFile* const saved =
        job().files.open_side_file(job().arguments, "--save-response", {".csv", ".json"});
    const arena::ExploitRequest request = job().exploit_request(context);
    const repeated::Exploit found = repeated::exploit(game(), agent, request);
    reports::Document document = reports::report_repeated_exploit(game(), agent, request, found);
    if (saved != nullptr && !found.exploitability.is_interrupted()) {
      saved->write(reports::repeated_response_file(*rules_, found, job().seat, saved->extension(),
                                                   job().decimal_mark));
      document.sections.front().blocks.emplace_back(reports::Paragraph{fmt::format(
          "The reply is saved as {}, a table that sees only the round and the last moves{}.",
          saved->path(),
          found.table_payoff ? fmt::format("; that gets {:.6g}", *found.table_payoff) : "")});
      document.data.emplace_back(
          "saved_response", Data::Object{{"path", saved->path()}, {"payoff", found.table_payoff}});
    }
    return {.document = std::move(document), .exploitability = found.exploitability};
  }

 private:
  reports::Document describe(const arena::PlayedGame& played) override {
    return reports::report_repeated_play(game(), played);
  }

  std::shared_ptr<const repeated::Game> rules_;
  std::unique_ptr<Analyses> fixed_mixes_;
  std::optional<repeated::ArenaGame> game_;
};

}  // namespace

std::unique_ptr<Analyses> open_repeated(matrix_game::MatrixGame stage, const repeated::Terms& terms,
                                        Job& job) {
  return std::make_unique<RepeatedAnalyses>(
      std::make_shared<const repeated::Game>(
          std::make_shared<const matrix_game::MatrixGame>(std::move(stage)), terms),
      job);
}

}  // namespace standoff::commands
