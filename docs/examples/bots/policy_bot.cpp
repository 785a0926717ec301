// A starter for any game with tables: c++ policy_bot.cpp -o bot && standoff exploit duel
// policy:./bot. It needs the library nlohmann-json. Copy it freely.
#include <iostream>
#include <nlohmann/json.hpp>

int main() try {
  for (std::string line; std::getline(std::cin, line);) {
    // Put your own idea here. The question has "turn" and "state", or else "key".
    const auto legal = nlohmann::json::parse(line)["legal"].get<std::vector<std::string>>();
    nlohmann::json answer;
    for (const std::string& action : legal)
      answer["probabilities"][action] = 1 / static_cast<double>(legal.size());
    std::cout << answer << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
