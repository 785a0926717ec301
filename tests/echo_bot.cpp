// The quickest stdio bot: it shields whenever it is asked.
#include <unistd.h>

#include <array>
#include <string_view>

int main() {
  std::array<char, 4096> input{};
  for (ssize_t count = 0; (count = read(STDIN_FILENO, input.data(), input.size())) > 0;) {
    for (const char letter : std::string_view(input.data(), static_cast<std::size_t>(count))) {
      if (letter == 'F' && write(STDOUT_FILENO, "-\n", 2) != 2) return 1;
    }
  }
}
