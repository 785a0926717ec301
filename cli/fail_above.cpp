#include "cli/fail_above.hpp"

#include <fmt/format.h>

namespace standoff::cli {

Parameter FailAbove::parameter() {
  return {"--fail-above", "X", "exit with 1 if the exploitability is shown to exceed X"};
}

FailAbove::FailAbove(const Arguments& arguments)
    : limit_(arguments.real("--fail-above", {0, kInfinity})) {}

ExitStatus FailAbove::check(const arena::Exploitability& exploitability,
                            reports::Document& document) const {
  if (!limit_) return ExitStatus::Done;
  const bool fails = exploitability.bounds.lower > *limit_;
  const char* const relation = fails                                    ? "is above"
                               : exploitability.bounds.upper <= *limit_ ? "is within"
                                                                        : "was not shown to exceed";
  document.sections.front().blocks.emplace_back(
      reports::Paragraph{fmt::format("The exploitability {} the limit of {}.", relation,
                                     reports::format_shortest(*limit_)),
                         fails});
  document.data.insert(document.data.end(), {{"fail_above", *limit_}, {"passed", !fails}});
  return fails ? ExitStatus::CheckFailed : ExitStatus::Done;
}

}  // namespace standoff::cli
