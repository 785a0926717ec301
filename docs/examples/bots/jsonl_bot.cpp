// A starter bot for any game: c++ jsonl_bot.cpp -o bot && standoff eval duel jsonl:./bot.
// It needs the library nlohmann-json. Copy it freely.
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>

int main() try {
  std::mt19937 engine(std::random_device{}());
  for (std::string line; std::getline(std::cin, line);) {
    const auto message = nlohmann::json::parse(line);
    if (message["type"] == "start") {
      engine.seed(message["seed"].get<unsigned>());
    } else if (message["type"] == "move") {
      // Any legal action. Put your own idea here; message["state"] says how things stand.
      const auto& legal = message["legal"];
      std::cout << nlohmann::json{{"action", legal[engine() % legal.size()]}} << '\n' << std::flush;
    }
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
