// A bot's probabilities as a user's file gives them, ready to look up.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/arena/bot.hpp"
#include "games/common/files.hpp"
#include "games/tables/legend.hpp"

namespace standoff::tables {

/// What a table's turns mean.
enum class Turns : std::uint8_t {
  /// It has none: a row serves every turn.
  None,
  /// A row serves its own turn only.
  Exact,
  /// A row serves until the state's next row.
  From,
};

struct TableFile {
  struct Row {
    std::size_t line = 0;
    int turn = 0;
    Coordinates coordinates;
    std::vector<double> probabilities;
  };

  /// A row with a value that this game never has, as in a table for other options.
  struct PassedOver {
    std::size_t line = 0;
    std::size_t field = 0;
    std::string value;
  };

  std::string name;
  Turns turns = Turns::None;
  /// For each field, whether its largest number also stands for all larger ones.
  std::vector<bool> is_capped;
  std::optional<Player> seat;
  std::vector<Row> rows;
  std::vector<PassedOver> passed_over{};
};

/// How a table answers for a state that it lacks.
struct Beyond {
  enum class Kind : std::uint8_t {
    Error,
    /// Use the nearest turn and lower each coordinate to the table's largest.
    Clamp,
    /// Use the nearest turn and lower all coordinates together until they fit.
    Shift,
    /// Play `action`.
    Action,
  };
  Kind kind = Kind::Error;
  std::size_t action = 0;
};

class PolicyTable {
 public:
  /// Throws an InputError if two rows disagree about one state.
  PolicyTable(TableFile file, Beyond beyond);

  /// Empty if the table has no answer.
  [[nodiscard]] std::span<const double> find(int turn, std::span<const int> coordinates) const;

  [[nodiscard]] arena::Basis basis() const {
    return last_turn_ == 0 && turns_ != Turns::Exact ? arena::Basis::State : arena::Basis::Turn;
  }

  /// The largest coordinate and turn that any row has.
  [[nodiscard]] int top() const;
  [[nodiscard]] int last_turn() const { return last_turn_; }

 private:
  /// Empty if the coordinates are outside the table.
  [[nodiscard]] std::optional<std::size_t> cell_of(std::span<const int> coordinates) const;

  Turns turns_;
  std::vector<bool> is_capped_;
  Beyond beyond_;
  std::vector<int> tops_;
  int last_turn_ = 0;
  std::size_t actions_;
  /// Rows are sorted by cell, then turn; cell k has those from `first_rows_[k]` on.
  std::vector<std::uint32_t> first_rows_;
  std::vector<int> row_turns_;
  std::vector<double> probabilities_;
  std::vector<double> fallback_;
};

/// Reads a probability table from JSON or CSV, as `export` and `solve` write them or as people
/// type them; see docs/formats.md. Throws an InputError that names the file and the line.
TableFile read_table(const std::filesystem::path& path, const FileReader& reader,
                     const Legend& legend);

}  // namespace standoff::tables
