#include "games/board/files/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/board/bots/profile.hpp"
#include "games/board/engine/state.hpp"
#include "games/common/json_field.hpp"
#include "games/common/text.hpp"

namespace standoff::board {
namespace {

std::size_t read_square(const JsonField& field, const Board& board) {
  const auto named = std::ranges::find(board.squares, field.text(), &Square::name);
  const bool is_named = named != board.squares.end() && !to_integer(named->name);
  return static_cast<std::size_t>(is_named ? named - board.squares.begin()
                                           : field.integer({0, std::ssize(board.squares) - 1}));
}

Token read_token(const JsonField& field, const Board& board) {
  if (field.flag_or("bankrupt", false)) return {.is_bankrupt = true};
  Token token{field["cash"].integer({0, auction::kMostMoney})};
  token.is_jailed = field.flag_or("in_jail", false);
  if (const std::optional<JsonField> square = field.find("square")) {
    token.square = read_square(*square, board);
  }
  if (token.is_jailed) {
    token.square = board.jail;
    token.jail_rolls =
        static_cast<int>(field.integer_or("jail_rolls", {0, board.max_jail_rolls - 1}, 0));
  }
  token.release_cards = static_cast<int>(field.integer_or("release_cards", {0, 1'000'000}, 0));
  return token;
}

/// A lot is its name, or an object with its name.
void read_deed(const JsonField& field, std::size_t seat, const Board& board, Position& position) {
  const JsonField name = field.is_object() ? field["name"] : field;
  const std::size_t lot = board.find_lot(name.place(), name.text());
  Deed& deed = position.deeds[lot];
  if (deed.owner != kBank)
    name.refuse(fmt::format("repeats '{}'; a lot has one owner", name.text()));
  if (position.tokens[seat].is_bankrupt) name.refuse("belongs to a bankrupt player; remove it");
  deed.owner = static_cast<std::uint8_t>(seat);
  if (!field.is_object()) return;
  field.expect_keys({"name", "houses", "mortgaged"});
  const int most = board.squares[lot].kind == Kind::Street ? kHotel : 0;
  deed.houses = static_cast<std::uint8_t>(field.integer_or("houses", {0, most}, 0));
  deed.is_mortgaged = field.flag_or("mortgaged", false);
}

void check_buildings(const JsonField& players, const State& state) {
  for (const Group& group : state.board().groups) {
    const Deed highest = state.deed(
        std::ranges::max(group.lots, {}, [&](std::size_t lot) { return state.deed(lot).houses; }));
    const bool fits = std::ranges::all_of(group.lots, [&](std::size_t lot) {
      const Deed& deed = state.deed(lot);
      return deed.owner == highest.owner && !deed.is_mortgaged && deed.houses + 1 >= highest.houses;
    });
    if (highest.houses > 0 && !fits) {
      players.refuse(fmt::format(
          "has houses on {}, so one player must hold all its lots, unmortgaged and evenly built",
          group.name));
    }
  }
  if (state.houses() < 0 || state.hotels() < 0) {
    players.refuse(fmt::format("has more than the board's {} houses or {} hotels; remove some",
                               state.board().houses, state.board().hotels));
  }
}

Rules read_saved_rules(const JsonField& root, const FileReader& reader) {
  const std::optional<JsonField> game = root.find("game");
  const std::string spec = game ? game->text() : "board";
  const Named named = split_options(spec);
  if (named.name != "board") root["game"].refuse("must be board, with any options");
  return Rules::read(named.options, reader);
}

/// The members of a player's object.
std::string player_members(const Board& board, const Position& position, std::size_t seat) {
  const Token& token = position.tokens[seat];
  std::vector<std::string> lots;
  for (std::size_t lot = 0; lot < board.squares.size(); ++lot) {
    const Deed& deed = position.deeds[lot];
    if (deed.owner != seat) continue;
    lots.push_back(fmt::format(R"({{"name": {}, "houses": {}, "mortgaged": {}}})",
                               json_string(board.squares[lot].name), deed.houses,
                               deed.is_mortgaged));
  }
  return fmt::format(R"("cash": {}, "square": {}, "in_jail": {}, "jail_rolls": {}, )"
                     R"("release_cards": {}, "bankrupt": {}, "lots": [{}])",
                     token.cash, token.square, token.is_jailed, token.jail_rolls,
                     token.release_cards, token.is_bankrupt, joined(lots, ", "));
}

std::string turn_members(const Position& position) {
  return fmt::format(R"("round": {}, "to_move": {}, "pot": {})", position.round, position.mover + 1,
                     position.pot);
}

}  // namespace

SavedPosition read_position(const std::filesystem::path& path, const FileReader& reader,
                            std::optional<std::string_view> options) {
  const JsonField root = JsonField::read(path, reader);

  root.expect_keys({"kind", "format", "game", "round", "to_move", "pot", "players"});
  if (const std::optional<JsonField> kind = root.find("kind");
      kind && lower_case(kind->text()) != "position") {
    kind->refuse("must be position; 'standoff play board --save-position FILE' writes one");
  }
  SavedPosition saved{
      options ? Rules::read(*options, reader) : read_saved_rules(root, reader), {}, {}};
  const Board& board = saved.rules.board;
  const std::vector<JsonField> players = root["players"].items(
      {saved.rules.players.value_or(2), saved.rules.players.value_or(kMostPlayers)});
  saved.rules.players = players.size();

  Position& position = saved.position = Position::at_start(board, players.size());
  position.round = static_cast<int>(root.integer_or("round", {1, saved.rules.rounds}, 1));
  position.pot = root.integer_or("pot", {0, auction::kMostMoney}, 0);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const JsonField& player = players[seat];
    player.expect_keys(
        {"agent", "cash", "square", "in_jail", "jail_rolls", "release_cards", "bankrupt", "lots"});
    position.tokens[seat] = read_token(player, board);
    if (const std::optional<JsonField> lots = player.find("lots")) {
      for (const JsonField& lot : lots->items({0, kMostSquares}))
        read_deed(lot, seat, board, position);
    }
    const std::optional<JsonField> agent = player.find("agent");
    saved.styles.push_back(agent ? agent->text() : "");
    if (agent && !Profile::named(agent->text())) {
      player["agent"].refuse("must be a built-in style, such as hard-monopolist, or be left out");
    }
  }
  if (std::ranges::count(position.tokens, false, &Token::is_bankrupt) < 2) {
    root["players"].refuse("must have at least two that are not bankrupt");
  }
  position.mover =
      static_cast<std::size_t>(root.integer_or("to_move", {1, std::ssize(players)}, 1) - 1);
  if (position.tokens[position.mover].is_bankrupt) {
    root.refuse("has a bankrupt player to move; set to_move to another");
  }
  check_buildings(root["players"], State(saved.rules, position));
  return saved;
}

std::string position_file(const Rules& rules, const Position& position,
                          std::span<const std::string> styles) {
  std::vector<std::string> players;
  for (std::size_t seat = 0; seat < position.tokens.size(); ++seat) {
    players.push_back(fmt::format(R"(    {{"agent": {}, {}}})",
                                  styles[seat].empty() ? "null" : json_string(styles[seat]),
                                  player_members(rules.board, position, seat)));
  }
  return fmt::format(
      "{{\n  \"kind\": \"position\", \"format\": 1, \"game\": {},\n  {},\n  \"players\": [\n{}\n  "
      "]\n}}\n",
      json_string(rules.spec()), turn_members(position), joined(players, ",\n"));
}

std::string position_line(const Board& board, const Position& position) {
  std::vector<std::string> players;
  for (std::size_t seat = 0; seat < position.tokens.size(); ++seat) {
    players.push_back('{' + player_members(board, position, seat) + '}');
  }
  return fmt::format(R"({{{}, "players": [{}]}})", turn_members(position), joined(players, ", "));
}

}  // namespace standoff::board
