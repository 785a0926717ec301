// What the commands do alike for every game whose bots play from a table.
#pragma once

#include "games/tabular/shrink.hpp"
#include "games/tabular/solve.hpp"
#include "games/tabular/strategy_finder.hpp"
#include "games/tabular/tabular_arena.hpp"
#include "library/commands/games/families.hpp"

namespace standoff::commands {

class TableExporter : public Analyses {
 public:
  using Analyses::Analyses;

  Exported export_table(const std::string& form) override;

 protected:
  /// Without a field of opponents it is the equilibrium. Without a limit it has the game's usual
  /// one.
  virtual tabular::ExportedTable find_table(Player seat, std::span<const arena::Entrant> field,
                                            std::optional<double> limit,
                                            const stochastic::Settings& settings) = 0;
  /// Throws an InputError if the agent is a table without the rows for that seat.
  virtual void require_rows(const arena::Entrant& agent, Player seat) = 0;
  /// For any form but jsonl.
  [[nodiscard]] virtual std::string code_of(const tabular::ExportedTable& table,
                                            const OutputFile& file, const std::string& form) const;

 private:
  bool can_play(const arena::Entrant& agent, Player seat);
};

/// For games whose tables have a row for each state.
class TabularAnalyses : public TableExporter {
 public:
  using TableExporter::TableExporter;

  const tabular::TabularArena& game() override = 0;
  Exploited exploit(const arena::Entrant& agent, const Context& context) override;

  static Parameter state_parameter();
  static Parameter map_state_parameter();
  static Parameter budget_parameter();
  static Parameters exploit_parameters();

 protected:
  [[nodiscard]] tabular::SolveRequest solve_request(const tables::Legend& legend,
                                                    const Monitor& monitor) const;
  [[nodiscard]] balance::Balance balance_of(const tabular::TabularGame& model,
                                            const Context& context) const;
  /// `solver` must not refer to the job, since the result keeps it.
  static Result result_of(const std::shared_ptr<const tabular::Solution>& solution,
                          const tabular::Solver& solver);
  void require_rows(const arena::Entrant& agent, Player seat) final;
};

}  // namespace standoff::commands
