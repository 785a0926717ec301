// A starter bot: c++ exitcode_bot.cpp -o bot && standoff eval duel exitcode:./bot. Copy it freely.
#include <cstdlib>
#include <random>
#include <string>

// The arguments are: opponent id, turn, status, ammo, opponent's ammo, and both histories.
int main(int argc, char** argv) {
  if (argc < 6 || std::string(argv[3]) != "3") return 0;  // The duel is over.
  const char* seed = std::getenv("STANDOFF_SEED");
  const unsigned long draw =
      seed != nullptr ? std::strtoul(seed, nullptr, 10) : std::random_device()();

  // Any action that makes sense. Put your own idea here.
  const std::string options = std::string("012").substr(0, std::strtoul(argv[4], nullptr, 10) + 1) +
                              std::string("-=").substr(0, std::strtoul(argv[5], nullptr, 10));
  return options[draw % options.size()];
}
