#include "games/board/files/files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/board/landing.hpp"
#include "games/common/json_field.hpp"

namespace standoff::board {
namespace {

constexpr Range<std::int64_t> kAmount{0, kLargestAmount};
constexpr Range<std::int64_t> kPositiveAmount{1, kLargestAmount};
constexpr Range<std::int64_t> kMultiplier{1, 100};
constexpr std::size_t kMostCards = 200;
constexpr std::size_t kLongestName = 100;

/// In the order of Effect.
constexpr std::array<std::string_view, 8> kEffectNames{"advance_to",  "advance_to_next", "move_by",
                                                       "to_jail",     "jail_release",    "bank",
                                                       "each_player", "repairs"};

void read_board_rules(const JsonField& rules, Board& board) {
  std::vector<std::string> known{"jackpot"};
  const auto read = [&]<class Number>(std::string_view key, Range<std::int64_t> range,
                                      Number& value) {
    known.emplace_back(key);
    value = static_cast<Number>(rules.integer_or(key, range, value));
  };
  read("start_cash", kAmount, board.start_cash);
  read("salary", kAmount, board.salary);
  read("bail", kAmount, board.bail);
  read("max_jail_rolls", {1, 20}, board.max_jail_rolls);
  read("doubles_to_jail", {1, 5}, board.doubles_to_jail);
  read("houses", {0, 1'000'000}, board.houses);
  read("hotels", {0, 1'000'000}, board.hotels);
  read("unmortgage_interest_percent", {0, 1000}, board.unmortgage_interest_percent);
  read("building_resale_percent", {0, 100}, board.building_resale_percent);
  read("full_group_rent_multiplier", kMultiplier, board.full_group_rent_multiplier);
  read("opening_price", kPositiveAmount, board.steps.opening);
  read("increment", kPositiveAmount, board.steps.increment);
  read("jackpot_stake", kPositiveAmount, board.jackpot_stake);
  board.has_jackpot = rules.flag_or("jackpot", false);
  for (const auto& [key, value] : rules.members()) {
    if (key != "note" && std::ranges::count(known, key) == 0) {
      value.refuse("is no rule; " + suggest(key, known));
    }
  }
}

std::string read_name(const JsonField& field) {
  std::string name = field.text();
  if (name.empty() || name.size() > kLongestName) {
    field.refuse(fmt::format("must have 1 to {} bytes", kLongestName));
  }
  return name;
}

std::string_view rents_key(Kind kind) {
  if (kind == Kind::Street) return "rent";
  return kind == Kind::Station ? "rent_by_count" : "dice_multiplier_by_count";
}

class BoardReader {
 public:
  explicit BoardReader(const JsonField& root) : root_(root) {}

  Board read() && {
    root_.expect_to_be("a board", "squares");
    root_.expect_keys({"format", "rules", "squares", "decks"});
    if (const std::optional<JsonField> rules = root_.find("rules"))
      read_board_rules(*rules, board_);
    if (const std::optional<JsonField> decks = root_.find("decks")) decks_ = decks->members();
    const std::vector<JsonField> squares = root_["squares"].items({2, kMostSquares});
    for (const JsonField& square : squares) add_square(square);
    if (!has_jail_) root_["squares"].refuse(R"(has no jail; add a square with "kind": "jail")");
    for (const Group& group : board_.groups) {
      for (const std::size_t lot : group.lots) read_rents(squares[lot], group, board_.squares[lot]);
    }
    for (const auto& [name, deck] : decks_) {
      std::vector<Card>& cards = board_.decks.emplace_back();
      for (const JsonField& card : deck.items({1, kMostCards})) cards.push_back(read_card(card));
    }
    if (const std::optional<std::size_t> square = find_endless_draw(board_)) {
      squares[*square]["deck"].refuse(
          fmt::format("can send a token from card to card without end; add cards to decks.{} that "
                      "let it stop",
                      decks_[board_.squares[*square].deck].first));
    }
    return std::move(board_);
  }

 private:
  void add_square(const JsonField& field) {
    field.expect_keys({"index", "name", "kind", "group", "price", "mortgage", "house_cost", "rent",
                       "rent_by_count", "dice_multiplier_by_count", "amount", "deck"});
    const std::size_t index = board_.squares.size();
    if (field.integer_or("index", kAmount, std::ssize(board_.squares)) !=
        std::ssize(board_.squares)) {
      field["index"].refuse(
          fmt::format("must be {}, its place in the list, or be left out", index));
    }
    Square square{read_name(field["name"]), static_cast<Kind>(field["kind"].choice(kKindNames))};
    if (std::ranges::count(board_.squares, square.name, &Square::name) > 0) {
      field["name"].refuse(fmt::format("repeats '{}'; give each square its own", square.name));
    }
    if ((square.kind == Kind::Start) != (index == 0)) {
      field["kind"].refuse("must be start for the first square, and for no other");
    }
    if (square.kind == Kind::Jail) {
      if (std::exchange(has_jail_, true)) field["kind"].refuse("makes a second jail; keep one");
      board_.jail = index;
    }
    if (square.kind == Kind::Tax) square.price = field["amount"].integer(kAmount);
    if (square.kind == Kind::Card) square.deck = find_deck(field["deck"]);
    if (is_lot(square.kind)) read_lot(field, square);
    board_.squares.push_back(std::move(square));
  }

  [[nodiscard]] std::size_t find_deck(const JsonField& field) const {
    const std::string name = field.text();
    const auto found = std::ranges::find(decks_, name, [](const auto& deck) { return deck.first; });
    if (found == decks_.end())
      field.refuse(fmt::format("is '{}', which decks lacks; add it", name));
    return static_cast<std::size_t>(found - decks_.begin());
  }

  void read_lot(const JsonField& field, Square& square) {
    square.price = field["price"].integer(kPositiveAmount);
    square.mortgage = field.integer_or("mortgage", {0, square.price}, square.price / 2);
    if (square.kind == Kind::Street)
      square.house_cost = field["house_cost"].integer(kPositiveAmount);
    const std::string name = square.kind == Kind::Street || field.find("group")
                                 ? read_name(field["group"])
                                 : std::string(kKindNames[static_cast<std::size_t>(square.kind)]);
    auto group = std::ranges::find(board_.groups, name, &Group::name);
    if (group == board_.groups.end()) group = board_.groups.insert(group, {name, square.kind});
    if (group->kind != square.kind) {
      field["group"].refuse(fmt::format("is '{}', a group of another kind; rename it", name));
    }
    square.group = static_cast<std::size_t>(group - board_.groups.begin());
    group->lots.push_back(board_.squares.size());
    group->total_price += square.price;
    group->top_price = std::max(group->top_price, square.price);
  }

  static void read_rents(const JsonField& field, const Group& group, Square& square) {
    const Range<std::size_t> count = square.kind == Kind::Street
                                         ? Range<std::size_t>{kHotel + 1, kHotel + 1}
                                         : Range<std::size_t>{group.lots.size(), kMostSquares};
    for (const JsonField& rent : field[rents_key(square.kind)].items(count)) {
      square.rents.push_back(rent.integer(kAmount));
    }
  }

  [[nodiscard]] Card read_card(const JsonField& field) const {
    field.expect_keys({"effect", "square", "kind", "steps", "amount", "per_house", "per_hotel",
                       "rent_multiplier", "fresh_dice_multiplier"});
    Card card{static_cast<Effect>(field["effect"].choice(kEffectNames))};
    card.surcharge = {field.integer_or("rent_multiplier", kMultiplier, 1),
                      field.integer_or("fresh_dice_multiplier", kAmount, 0)};
    const std::int64_t size = std::ssize(board_.squares);
    if (card.effect == Effect::AdvanceTo) {
      const auto named = std::ranges::find(board_.squares, field["square"].text(), &Square::name);
      const bool is_named = named != board_.squares.end() && !to_integer(named->name);
      card.square = static_cast<std::size_t>(is_named ? named - board_.squares.begin()
                                                      : field["square"].integer({0, size - 1}));
    } else if (card.effect == Effect::AdvanceToNext) {
      card.next = static_cast<Kind>(field["kind"].choice(kKindNames));
      if (std::ranges::count(board_.squares, card.next, &Square::kind) == 0) {
        field["kind"].refuse("names a kind that no square has; add one, or remove the card");
      }
    } else if (card.effect == Effect::MoveBy) {
      card.steps = field["steps"].integer({-std::int64_t{kMostSquares}, kMostSquares});
    } else if (card.effect == Effect::Bank || card.effect == Effect::EachPlayer) {
      card.amount = field["amount"].integer({-kLargestAmount, kLargestAmount});
    } else if (card.effect == Effect::Repairs) {
      card.per_house = field["per_house"].integer(kAmount);
      card.per_hotel = field["per_hotel"].integer(kAmount);
    }
    return card;
  }

  const JsonField& root_;
  std::vector<std::pair<std::string, JsonField>> decks_;
  Board board_;
  bool has_jail_ = false;
};

}  // namespace

Board classic_board() {
  constexpr std::string_view kText =
#include "classic_board.json.text"
      ;
  return BoardReader(JsonField::parse(kText, "the classic board")).read();
}

Board read_board(const std::filesystem::path& path, const FileReader& reader) {
  return BoardReader(JsonField::read(path, reader)).read();
}

}  // namespace standoff::board
