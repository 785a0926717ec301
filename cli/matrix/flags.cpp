#include "cli/matrix/flags.hpp"

#include "cli/arena_flags.hpp"
#include "cli/common_flags.hpp"
#include "games/custom/matrix/files/game_file.hpp"
#include "games/registry.hpp"

namespace standoff::cli {

matrix_game::MatrixGame read_matrix_game(const Arguments& arguments, const Output& output,
                                         ProgressBar& bar) {
  const std::string spec = arguments.all("GAME").front();
  const Named named = split_game(spec);
  output.protect({named.name});
  return matrix_game::read_game(named, read_encoding(arguments), arguments.has("--decimal-comma"),
                                bar.monitor());
}

bimatrix::Settings read_matrix_settings(const Arguments& arguments, ProgressBar& bar) {
  const stochastic::Settings common = read_settings(arguments, bar.monitor());
  return {.tolerance = common.tolerance,
          .exact = arguments.has("--exact"),
          .method = common.method,
          .monitor = common.monitor};
}

matrix_game::ArenaGame open_matrix_arena(const Arguments& arguments, const Output& output,
                                         ProgressBar& bar) {
  bimatrix::Settings settings = read_matrix_settings(arguments, bar);
  return {read_matrix_game(arguments, output, bar), read_host(arguments, bar), std::move(settings)};
}

}  // namespace standoff::cli
