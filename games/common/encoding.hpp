// The encoding of users' text files.
#pragma once

#include <string>

namespace standoff {

/// By any name that ICU knows. It holds for a file without a byte order mark.
struct Encoding {
  std::string name = "UTF-8";
};

}  // namespace standoff
