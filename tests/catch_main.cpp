#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): Catch reports whatever a test throws.
int main(int argc, char** argv) {
  return Catch::Session().run(argc, argv);
}
