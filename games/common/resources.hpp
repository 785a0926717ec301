// Refusing, before it starts, work that cannot fit.
#pragma once

#include <string>
#include <string_view>

namespace standoff {

/// The bytes that this process may still take: the least of the machine's available memory, what
/// its control groups have left, and its own limits.
double available_memory();

/// Such as "1.5 GB".
std::string describe_bytes(double bytes);

/// Such as "338,350" or "3.3e+17".
std::string describe_count(double count);

/// Throws an InputError that gives both figures and `fix`, if `work` needs too much.
void require_memory(std::string_view work, double bytes, std::string_view fix);

}  // namespace standoff
