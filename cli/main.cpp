#include <new>
#include <system_error>

#include "cli/parser.hpp"
#include "cli/process.hpp"
#include "cli/streams.hpp"
#include "games/common/input_error.hpp"
#include "reports/document.hpp"
#include "reports/render/plain_text.hpp"

namespace standoff::cli {
namespace {

ExitStatus complain(std::string_view message, ExitStatus status) {
  print_to_stderr("standoff: " + reports::printable(message) + '\n');
  return status;
}

ExitStatus run(int argc, const char* const* argv) {
  try {
    const OrphanReaper reaper;
    return dispatch(argc, argv);
  } catch (const Interrupted& interruption) {
    return complain(interruption.what(), ExitStatus::Failure);
  } catch (const InputError& error) {
    complain(error.what(), ExitStatus::BadInput);
    for (const std::string& line : reports::Verbatim{error.details()}.lines()) {
      print_to_stderr("  " + reports::printable(line) + '\n');
    }
    return ExitStatus::BadInput;
  } catch (const std::bad_alloc&) {
    return complain(kOutOfMemory, ExitStatus::Failure);
  } catch (const std::system_error& error) {
    // Whoever closed the pipe, such as `head`, has read enough and needs no message.
    if (error.code() == std::errc::broken_pipe) return ExitStatus::Failure;
    return complain(error.what(), ExitStatus::Failure);
  } catch (const std::exception& error) {
    return complain(error.what(), ExitStatus::Failure);
  }
}

}  // namespace
}  // namespace standoff::cli

int main(int argc, char** argv) {
  standoff::cli::catch_interruptions();
  standoff::cli::report_when_gmp_runs_out();
  const standoff::cli::ExitStatus status = standoff::cli::run(argc, argv);
  standoff::cli::die_if_interrupted();
  return static_cast<int>(status);
}
