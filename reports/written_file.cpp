#include "reports/written_file.hpp"

#include "games/common/text.hpp"

namespace standoff::reports {

Data add_written_files(Figures& figures, std::span<const WrittenFile> files) {
  Data::Array records;
  for (const auto& [path, bytes] : files) {
    figures.push_back({"Wrote", path, with_commas(bytes) + " bytes"});
    records.emplace_back(Data::Object{{"path", path}, {"bytes", bytes}});
  }
  return records;
}

}  // namespace standoff::reports
