// A starter bot: c++ stdio_bot.cpp -o bot && standoff eval duel stdio:./bot. Copy it freely.
#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

/// Any action that makes sense. Put your own idea here.
char choose(int ammo, int opponent_ammo, std::mt19937_64& engine) {
  const std::string options =
      std::string("012").substr(0, ammo + 1) + std::string("-=").substr(0, opponent_ammo);
  return options[engine() % options.size()];
}

int ammo_change(char symbol) {
  return (symbol == '0') - (symbol == '1') - 2 * (symbol == '2');
}

int main() {
  const char* seed = std::getenv("STANDOFF_SEED");
  std::mt19937_64 engine(seed != nullptr ? std::strtoull(seed, nullptr, 10)
                                         : std::random_device()());
  int ammo = 0;
  int opponent_ammo = 0;
  char own = '-';
  for (std::string line; std::getline(std::cin, line);) {
    if (line[0] == 'I') {  // A new duel.
      ammo = opponent_ammo = 0;
    } else if (line[0] == 'F') {  // Our move.
      own = choose(ammo, opponent_ammo, engine);
      std::cout << own << '\n' << std::flush;
    } else if (line[0] == 'P') {  // What the opponent played.
      ammo += ammo_change(own);
      opponent_ammo += ammo_change(line[1]);
    }
  }
}
