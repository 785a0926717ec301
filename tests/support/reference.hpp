// Reads the plain CSV files in tests/data.
#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace standoff::test {

enum class Header : bool { None, Skip };

inline std::vector<std::vector<std::string>> read_cells(const std::string& name, Header header) {
  std::ifstream file(STANDOFF_TEST_DATA "/" + name);
  if (!file) throw std::runtime_error("missing test data: " + name);
  std::vector<std::vector<std::string>> rows;
  std::string line;
  if (header == Header::Skip) std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
  }
  return rows;
}

inline std::vector<std::vector<double>> read_numbers(const std::string& name,
                                                     Header header = Header::Skip) {
  std::vector<std::vector<double>> rows;
  for (const auto& cells : read_cells(name, header)) {
    rows.emplace_back();
    for (const std::string& cell : cells) rows.back().push_back(std::stod(cell));
  }
  return rows;
}

}  // namespace standoff::test
