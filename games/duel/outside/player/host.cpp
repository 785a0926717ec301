// The main program around a C++ entry. It is compiled on the user's machine, where STANDOFF_HEADER
// and STANDOFF_ENTRY name the entry's header and class. Its argument is the cap on ammo.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "Player.hpp"

struct StandoffHost {
  /// Takes the protocol's streams for itself before any of the entry's code can run. What the
  /// entry prints goes to standard error.
  StandoffHost() noexcept
      : questions(fdopen(dup(STDIN_FILENO), "r")), answers(fdopen(dup(STDOUT_FILENO), "w")) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    std::srand(static_cast<unsigned>(Player::seed()));
  }

  template <class Entry>
  void serve(int max_ammo) const {
    std::unique_ptr<Player> player;
    Player::Action own = Player::LOAD;
    char line[64];
    while (std::fgets(line, sizeof line, questions) != nullptr) {
      const long number = std::strtol(line + 1, nullptr, 10);
      if (line[0] == 'I') {
        player.reset();
        player = std::make_unique<Entry>(static_cast<size_t>(number));
        player->max_ammo_ = max_ammo;
      } else if (line[0] == 'F') {
        own = player->fight();
        const auto index = static_cast<unsigned>(own);
        std::fprintf(answers, "%c\n", index < sizeof Player::ACTION ? Player::ACTION[index] : '?');
        std::fflush(answers);
      } else if (line[0] == 'P') {
        const char* const symbol = std::find(Player::ACTION, std::end(Player::ACTION), line[1]);
        player->record(own, player->ammo_, player->history_);
        player->perceive(static_cast<Player::Action>(symbol - Player::ACTION));
      } else if (line[0] == 'R') {
        player->declared(static_cast<Player::Result>(number));
      }
    }
  }

  std::FILE* questions;
  std::FILE* answers;
};

static const StandoffHost kStandoffHost __attribute__((init_priority(101)));

#include STANDOFF_HEADER

int main(int /*argc*/, char** argv) {
  kStandoffHost.serve<STANDOFF_ENTRY>(static_cast<int>(std::strtol(argv[1], nullptr, 10)));
}
