#include "games/tables/table_columns.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "games/common/input_error.hpp"
#include "games/common/resources.hpp"
#include "games/common/text.hpp"

namespace standoff::tables {
namespace {

/// However few digits a row has, it must sum to 1 this closely; and this close always passes.
constexpr double kMostSlack = 0.021;
constexpr double kLeastSlack = 1e-4;
/// A row that lacks less than this lacks it through the rounding of doubles.
constexpr double kLeastStray = 1e-12;

/// "Opp. Ammo", "opponent_ammo" and "enemyAmmo" all become "opponentammo"; "P(load)" becomes
/// "load".
std::string key_of(std::string_view name) {
  std::string lower = lower_case(name);
  if (lower.starts_with("p(") || lower.starts_with("p_")) lower.erase(0, 2);
  std::string key;
  std::ranges::copy_if(lower, std::back_inserter(key),
                       [](unsigned char c) { return std::isalnum(c) != 0; });
  for (const std::string_view prefix : {"opponents", "opponent", "opp", "enemy", "their"}) {
    if (key.starts_with(prefix)) return "opponent" + key.substr(prefix.size());
  }
  for (const std::string_view prefix : {"my", "own"}) {
    if (key.starts_with(prefix)) return key.substr(prefix.size());
  }
  return key;
}

/// A spreadsheet's mark for text.
std::string_view without_text_mark(std::string_view cell) {
  return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

/// Empty unless just one name has the same key. Numbers must match exactly, signs included.
std::optional<std::size_t> find_loosely(std::string_view text, std::span<const std::string> names) {
  const std::string key = key_of(text);
  if (key.empty() || to_real(text) || std::ranges::count(names, key, key_of) != 1)
    return std::nullopt;
  return static_cast<std::size_t>(std::ranges::find(names, key, key_of) - names.begin());
}

bool is_title(const CsvRow& row) {
  const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
  return is_csv_comment(row) || (std::ranges::count_if(row.cells, is_filled) == 1 &&
                                 std::isdigit(static_cast<unsigned char>(
                                     std::ranges::find_if(row.cells, is_filled)->front())) == 0);
}

}  // namespace

std::optional<std::size_t> find_action(std::string_view text, const Legend& legend) {
  text = without_text_mark(text);
  std::vector<std::string> names;
  for (const ActionName& action : legend.actions) {
    if (text == action.name || text == text_of(action.symbol)) return names.size();
    names.push_back(action.name);
  }
  return find_loosely(text, names);
}

TableColumns::TableColumns(CsvRow header, const Legend& legend, std::string file)
    : header_(std::move(header)), legend_(&legend), file_(std::move(file)) {
  for (const std::string& name : header_.cells) roles_.push_back(role_of(name));
}

TableColumns::Role TableColumns::role_of(std::string_view name) const {
  name = without_text_mark(name);
  for (std::size_t field = 0; field < legend_->fields.size(); ++field) {
    if (name == legend_->fields[field]) return {Role::Kind::Field, field};
  }
  for (std::size_t action = 0; action < legend_->actions.size(); ++action) {
    if (name == legend_->action_column(action)) return {Role::Kind::Chance, action};
  }
  const auto is = [&](std::string_view own) {
    return key_of(name) == key_of(legend_->own_column(own));
  };
  if (is("turn")) return {Role::Kind::Turn};
  if (is("from_turn")) return {Role::Kind::FromTurn};
  if (is("seat")) return {Role::Kind::Seat};
  if (is("action") || is("move")) return {Role::Kind::Action};
  if (name == legend_->own_column("value")) return {};
  if (const auto field = find_loosely(name, legend_->fields)) return {Role::Kind::Field, *field};
  const std::optional<std::size_t> action = find_action(name, *legend_);
  return action ? Role{Role::Kind::Chance, *action} : Role{};
}

bool TableColumns::has(Role role) const {
  return std::ranges::count(roles_, role) > 0;
}

std::size_t TableColumns::recognised() const {
  // Symbols that are digits would make any row of numbers look like a header.
  if (!legend_->fields.empty() && std::ranges::count(roles_, Role::Kind::Field, &Role::kind) == 0)
    return 0;
  return roles_.size() - static_cast<std::size_t>(std::ranges::count(roles_, Role{}));
}

bool TableColumns::is_complete() const {
  for (std::size_t field = 0; field < legend_->fields.size(); ++field) {
    if (!has({Role::Kind::Field, field})) return false;
  }
  return has({Role::Kind::Action}) ||
         std::ranges::count(roles_, Role::Kind::Chance, &Role::kind) > 0;
}

bool TableColumns::has_values() const {
  return std::ranges::count(header_.cells, legend_->own_column("value")) > 0;
}

TableFile TableColumns::begin_table() const {
  if (!is_complete()) {
    std::vector<std::string> actions;
    for (const ActionName& action : legend_->actions) actions.push_back(action.name);
    throw InputError("{}:{}: the header needs the columns {}, and either 'action' or some of {}",
                     file_, header_.line, list_words(legend_->fields, "and"),
                     list_words(actions, "and"));
  }
  for (std::size_t column = 0; column < roles_.size(); ++column) {
    if (roles_[column] != Role{} && std::ranges::count(roles_, roles_[column]) > 1) {
      throw InputError("{}:{}: two columns mean '{}'; keep one", file_, header_.line,
                       header_.cells[column]);
    }
  }
  Turns turns = has({Role::Kind::Turn}) ? Turns::Exact : Turns::None;
  if (has({Role::Kind::FromTurn})) turns = Turns::From;
  return {file_, turns, std::vector<bool>(legend_->fields.size()), {}, {}};
}

void TableColumns::add_row(const CsvRow& row, TableFile& table) const {
  if (roles_.size() > 1 && is_title(row)) return;
  if (row.cells.size() > roles_.size() && to_csv_number(row.cells[roles_.size()])) {
    throw InputError("{}:{}: {} cells under {} headings; with decimal commas, part cells by ';'",
                     file_, row.line, row.cells.size(), roles_.size());
  }
  TableFile::Row entry{row.line, 0, Coordinates(legend_->fields.size()), {}};
  for (std::size_t column = 0; column < roles_.size(); ++column) {
    const auto [kind, index] = roles_[column];
    std::string_view cell = row.cell(column);
    if (kind == Role::Kind::Field && legend_->holds_integers(index) && cell.ends_with('+')) {
      table.is_capped[index] = true;
      cell.remove_suffix(1);
    }
    if (kind == Role::Kind::Field) {
      const std::optional<int> coordinate = read_coordinate(row, column, cell);
      if (!coordinate)
        return table.passed_over.push_back({row.line, index, std::string(without_text_mark(cell))});
      entry.coordinates[index] = *coordinate;
    }
    if (kind == Role::Kind::Turn || kind == Role::Kind::FromTurn)
      entry.turn = read_count(row, column, cell);
    if (kind == Role::Kind::Seat) {
      const int number = read_count(row, column, cell);
      const Player seat = number == 2 ? Player::Second : Player::First;
      if ((number != 1 && number != 2) || table.seat.value_or(seat) != seat) {
        throw InputError("{}:{}: seat must be 1 in every row, or 2 in every row", file_, row.line);
      }
      table.seat = seat;
    }
  }
  entry.probabilities = read_chances(row);
  table.rows.push_back(std::move(entry));
}

std::optional<int> TableColumns::read_coordinate(const CsvRow& row, std::size_t column,
                                                 std::string_view cell) const {
  if (legend_->is_grid()) return read_count(row, column, cell);
  const std::size_t field = roles_[column].index;
  const std::optional<int> found = legend_->coordinate_of(field, without_text_mark(cell));
  if (found || !legend_->holds_integers(field)) return found;
  const std::optional<CsvNumber> number = to_csv_number(cell);
  if (!number || number->value != std::floor(number->value)) {
    throw InputError("{}:{}: {} must be a whole number, not '{}'", file_, row.line,
                     header_.cells[column], cell);
  }
  return legend_->coordinate_of(field, fmt::format("{:.0f}", number->value));
}

int TableColumns::read_count(const CsvRow& row, std::size_t column, std::string_view cell) const {
  // Games lay out a square grid up to the largest field.
  const double most = roles_[column].kind == Role::Kind::Field ? 10'000 : 1e9;
  const std::optional<CsvNumber> number = to_csv_number(cell);
  if (!number || number->value < 0 || number->value > most ||
      number->value != std::floor(number->value)) {
    throw InputError("{}:{}: {} must be a whole number from 0 up to {}, not '{}'", file_, row.line,
                     header_.cells[column], describe_count(most), cell);
  }
  return static_cast<int>(number->value);
}

std::vector<double> TableColumns::read_chances(const CsvRow& row) const {
  std::vector<double> chances(legend_->actions.size());
  double sum = 0;
  double finest_digit = 1;
  for (std::size_t column = 0; column < roles_.size(); ++column) {
    const std::string_view cell = row.cell(column);
    if (roles_[column].kind == Role::Kind::Action && !cell.empty()) {
      const std::optional<std::size_t> action = find_action(cell, *legend_);
      if (!action) throw InputError("{}:{}: '{}' is not an action", file_, row.line, cell);
      chances[*action] += 1;
      sum += 1;
    }
    if (roles_[column].kind != Role::Kind::Chance || cell.empty() || cell == "-" ||
        cell == "\u2212" || cell == "·")
      continue;
    const std::optional<CsvNumber> number = to_csv_number(cell);
    if (!number || number->value < 0) {
      throw InputError("{}:{}: {} must be a probability, such as 0.25 or 25%, not '{}'", file_,
                       row.line, header_.cells[column], cell);
    }
    chances[roles_[column].index] += number->value;
    sum += number->value;
    if (number->last_digit > 0) finest_digit = std::min(finest_digit, number->last_digit);
  }

  // A row that sums to 100 is percentages without their sign.
  const double whole = sum > 50 ? 100 : 1;
  const auto used =
      static_cast<double>(chances.size()) - static_cast<double>(std::ranges::count(chances, 0));
  const double slack = std::clamp(0.499 * used * finest_digit / whole, kLeastSlack, kMostSlack);
  if (!(std::abs(sum / whole - 1) <= slack)) refuse_sum(row, sum);
  refuse_stray_chances(row, sum, whole);
  for (double& chance : chances) chance /= sum;
  return chances;
}

// The slack for rounding must not hide a small probability under a misspelt heading.
void TableColumns::refuse_stray_chances(const CsvRow& row, double sum, double whole) const {
  if (std::ranges::count(roles_, Role::Kind::Chance, &Role::kind) == 0) return;
  const double lacking = whole - sum;
  double strays = 0;
  std::size_t last = 0;
  for (std::size_t column = 0; column < roles_.size(); ++column) {
    if (roles_[column] != Role{}) continue;
    const std::string& name = header_.cells[column];
    const std::optional<CsvNumber> number = to_csv_number(row.cell(column));
    if (!number || number->value <= 0 || number->value > lacking + kMostSlack * whole ||
        key_of(name) == key_of(legend_->own_column("value"))) {
      continue;
    }
    if (is_near_miss(name, actions_without_column())) refuse_heading(row, column);
    if (number->value > 1.5 * lacking) continue;
    strays += number->value;
    last = column;
  }
  if (strays > kLeastStray * whole && std::abs(lacking - strays) <= lacking / 2) {
    refuse_heading(row, last);
  }
}

std::vector<std::string> TableColumns::actions_without_column() const {
  std::vector<std::string> names;
  for (std::size_t action = 0; action < legend_->actions.size(); ++action) {
    if (!has({Role::Kind::Chance, action})) names.push_back(legend_->actions[action].name);
  }
  return names;
}

void TableColumns::refuse_heading(const CsvRow& row, std::size_t column) const {
  const std::string& name = header_.cells[column];
  const std::vector<std::string> actions = actions_without_column();
  throw InputError("{}:{}: {} looks like a probability, but no action is called '{}'; {}", file_,
                   row.line, row.cell(column), name,
                   is_near_miss(name, actions) ? suggest(name, actions)
                                               : "correct the heading, or remove the column");
}

void TableColumns::refuse_sum(const CsvRow& row, double sum) const {
  std::vector<std::string> ignored;
  for (std::size_t column = 0; column < roles_.size(); ++column) {
    const std::string& name = header_.cells[column];
    if (roles_[column] == Role{} && key_of(name) != "value") ignored.push_back("'" + name + "'");
  }
  throw InputError(
      "{}:{}: the probabilities sum to {:.6g}, not 1; {}", file_, row.line, sum,
      ignored.empty() ? "correct them" : "no action is called " + list_words(ignored, "or"));
}

}  // namespace standoff::tables
