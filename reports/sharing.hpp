// Pages are made to be shared, so they keep an outside bot's arguments, folders and output to
// itself.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "reports/document.hpp"

namespace standoff::reports {

/// What a page calls each outside bot: its label, or else its program's file name.
class PublicNames {
 public:
  /// Finds the bots among the words of a command line.
  explicit PublicNames(std::span<const std::string> words);

  [[nodiscard]] bool hides_any() const { return !aliases_.empty(); }
  [[nodiscard]] std::string in(std::string_view text) const;

 private:
  struct Alias {
    std::string spec;
    std::string name;
  };

  /// The longest first, since one command may begin with another.
  std::vector<Alias> aliases_;
};

/// With public names in all its text, and without its private parts. `names` must outlive it.
Document for_sharing(const Document& document, const PublicNames& names);

}  // namespace standoff::reports
