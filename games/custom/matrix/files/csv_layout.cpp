#include "games/custom/matrix/files/csv_layout.hpp"

#include <algorithm>
#include <span>

#include "games/common/input_error.hpp"
#include "games/custom/matrix/files/csv_labels.hpp"
#include "games/custom/matrix/files/numbers.hpp"

namespace standoff::matrix_game {
namespace {

using Rows = std::span<CsvRow>;

bool has_payoff(const CsvRow& row) {
  return std::ranges::any_of(row.cells, is_meant_as_payoff);
}

bool is_set_apart(const CsvRow& upper, const CsvRow& lower) {
  return lower.line > upper.line + 1;
}

bool is_corner(const std::string& cell) {
  return cell.empty() || names_both_players(cell);
}

/// None is empty, and they do not all say the same, as "n/a" or a unit would.
bool are_distinct_labels(std::span<const std::string> cells) {
  return !cells.empty() && std::ranges::none_of(cells, &std::string::empty) &&
         (cells.size() == 1 ||
          !std::ranges::equal(cells.subspan(1), cells.first(cells.size() - 1)));
}

class LayoutFinder {
 public:
  LayoutFinder(Rows rows, std::optional<Labels> labels, const std::string& file)
      : body_(rows), labels_(labels), file_(file) {}

  Sheet find() && {
    skip_titles();
    skip_footnotes();
    refuse_row_below_labels();
    drop_remarks();
    find_header();
    find_label_columns();
    take_payoffs();
    take_header();
    drop_totals();
    if (!above_.empty()) sheet_.title = clean_label(above_.front().cells.front());
    return std::move(sheet_);
  }

 private:
  [[nodiscard]] bool is_told(Labels side) const {
    return labels_ == side || labels_ == Labels::Both;
  }
  [[nodiscard]] std::size_t width() const { return body_.front().cells.size(); }

  void skip_titles() {
    // A title may hold a number, such as a year, if it is short and an empty line follows it.
    const auto is_title = [&](std::size_t index) {
      const CsvRow& row = body_[index];
      return !has_payoff(row) ||
             (index + 1 < body_.size() && !is_meant_as_payoff(row.cells.front()) &&
              row.cells.size() < body_[index + 1].cells.size() &&
              is_set_apart(row, body_[index + 1]) && !row.cells.front().empty());
    };
    std::size_t count = 0;
    while (count < body_.size() && is_title(count)) ++count;
    if (count == body_.size()) {
      throw InputError("{} holds no payoffs; write one row of numbers for each action", file_);
    }
    above_ = body_.first(count);
    body_ = body_.subspan(count);
  }

  void skip_footnotes() {
    std::size_t end = body_.size();
    while (!has_payoff(body_[end - 1])) --end;
    if (end == body_.size()) return;
    // Otherwise it may be an action whose payoffs are missing.
    if (is_set_apart(body_[end - 1], body_[end]) || body_[end].cells.front().starts_with('#')) {
      body_ = body_.first(end);
    }
  }

  /// A row between the labels and the payoffs may be an action whose payoffs are missing.
  void refuse_row_below_labels() const {
    const auto could_be_header = [&](const CsvRow& row) {
      return row.cells.size() == width() && are_distinct_labels(std::span(row.cells).subspan(1));
    };
    const auto has_corner = [](const CsvRow& row) { return is_corner(row.cells.front()); };
    for (std::size_t index = 1; index < above_.size(); ++index) {
      const CsvRow& upper = above_[index - 1];
      const CsvRow& row = above_[index];
      if (!could_be_header(upper) || is_set_apart(upper, row)) continue;
      const bool is_header_later = std::ranges::any_of(above_.subspan(index), [&](const CsvRow& r) {
        return could_be_header(r) && (has_corner(r) || !has_corner(upper));
      });
      if (!is_header_later && (has_corner(upper) || is_label_column(body_, 0))) {
        throw InputError(
            "{}, line {} is below the labels but has no payoffs; write them, or remove "
            "the line",
            file_, row.line);
      }
    }
  }

  /// A last column that has a heading and some text, but no payoff in any of several rows.
  void drop_remarks() {
    if (above_.empty() || body_.size() < 2) return;
    Names& header = above_.back().cells;
    const std::size_t last = header.size() - 1;
    const auto reaches_it = [&](const CsvRow& row) { return row.cells.size() > last; };
    const auto is_remark = [&](const CsvRow& row) {
      return row.cells.size() == last ||
             (row.cells.size() == last + 1 && !is_meant_as_payoff(row.cells.back()));
    };
    if (last == 0 || std::ranges::none_of(body_, reaches_it) ||
        !std::ranges::all_of(body_, is_remark))
      return;
    sheet_.notes.push_back(
        fmt::format("The column {} holds no payoffs and was left out.", excerpt(header.back())));
    header.pop_back();
    for (CsvRow& row : body_) row.cells.resize(last);
  }

  void find_header() {
    const bool has_text_header = !above_.empty() && above_.back().cells.size() == width();
    const bool takes_first_row =
        !has_text_header && body_.size() > 1 &&
        (labels_ ? is_told(Labels::Columns) &&
                       (above_.empty() || above_.back().cells.size() + 1 != width() || width() == 2)
                 : is_header(body_.front(), body_.subspan(1)));
    if (takes_first_row) {
      header_ = &body_.front();
      body_ = body_.subspan(1);
      has_corner_ = true;
      if (!labels_ && !header_->cells.front().empty()) {
        sheet_.notes.push_back(fmt::format(
            "Line {} was read as labels; the option labels= says otherwise.", header_->line));
      }
    } else if (!above_.empty() && (!labels_ || is_told(Labels::Columns))) {
      header_ = &above_.back();
      has_corner_ = has_text_header && width() > 1 && is_corner(header_->cells.front());
    }
  }

  /// Whether a column of text is an action, by its heading, and not a further column of labels.
  [[nodiscard]] bool lacks_payoffs(std::size_t column) const {
    if (column == 0 || header_ == nullptr || header_->cells.size() != width() ||
        is_corner(header_->cells[column])) {
      return false;
    }
    Names cells;
    for (const CsvRow& row : body_)
      cells.push_back(column < row.cells.size() ? row.cells[column] : "");
    return !are_distinct_labels(cells);
  }

  void find_label_columns() {
    std::size_t& count = sheet_.label_columns;
    if (labels_ && !is_told(Labels::Rows)) return;
    while (count + 1 < width() && is_label_column(body_, count) && !lacks_payoffs(count)) ++count;
    if (count == 0 && (labels_ || has_corner_)) count = 1;
    if (count == width()) {
      throw InputError("{}, line {}: there are labels but no payoffs; try the option labels=none",
                       file_, body_.front().line);
    }
  }

  void take_payoffs() {
    const std::size_t expected = width();
    const std::size_t first_line = body_.front().line;
    const auto skipped = static_cast<std::ptrdiff_t>(sheet_.label_columns);
    for (CsvRow& row : body_) {
      if (row.cells.size() != expected) {
        throw InputError(
            "{}, line {} has {} cell{}, but line {} has {}; give every row a payoff for each "
            "column",
            file_, row.line, row.cells.size(), row.cells.size() == 1 ? "" : "s", first_line,
            expected);
      }
      if (skipped > 0) sheet_.labels.first.push_back(row.cells[sheet_.label_columns - 1]);
      row.cells.erase(row.cells.begin(), row.cells.begin() + skipped);
      sheet_.rows.push_back(std::move(row));
    }
  }

  void take_header() {
    if (header_ == nullptr) return;
    const Names& cells = header_->cells;
    const std::size_t columns = sheet_.rows.front().cells.size();
    const bool is_above = !above_.empty() && header_ == &above_.back();
    if (cells.size() == columns + sheet_.label_columns ||
        (cells.size() == columns && !cells.front().empty())) {
      sheet_.labels.second.assign(cells.end() - static_cast<std::ptrdiff_t>(columns), cells.end());
      if (is_above) above_ = above_.first(above_.size() - 1);
    } else if (!is_above || (cells.size() > 1 && !is_set_apart(*header_, sheet_.rows.front()))) {
      throw InputError(
          "{}, line {} has {} cells of labels, but line {} has {}; give each column one label, or "
          "put an empty line below a title",
          file_, header_->line, cells.size(), sheet_.rows.front().line,
          columns + sheet_.label_columns);
    }
  }

  void drop_totals() {
    auto& [row_labels, column_labels] = sheet_.labels;
    if (row_labels.size() > 1 && is_total(row_labels.back())) {
      sheet_.notes.push_back(fmt::format("The row '{}' was left out.", row_labels.back()));
      row_labels.pop_back();
      sheet_.rows.pop_back();
    }
    if (column_labels.size() > 1 && is_total(column_labels.back())) {
      sheet_.notes.push_back(fmt::format("The column '{}' was left out.", column_labels.back()));
      column_labels.pop_back();
      for (CsvRow& row : sheet_.rows) row.cells.pop_back();
    }
  }

  Rows above_;
  Rows body_;
  const CsvRow* header_ = nullptr;
  /// Whether the header's first cell shows that labels stand below it.
  bool has_corner_ = false;
  std::optional<Labels> labels_;
  const std::string& file_;
  Sheet sheet_;
};

}  // namespace

Sheet lay_out(std::vector<CsvRow> rows, std::optional<Labels> labels, const std::string& file) {
  return LayoutFinder(rows, labels, file).find();
}

}  // namespace standoff::matrix_game
