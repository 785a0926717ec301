#include "cli/help/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/common/input_error.hpp"
#include "library/commands/analyses.hpp"

namespace standoff::cli {
namespace {

/// Keeps the candidates that fit the word being typed.
class Offers {
 public:
  explicit Offers(std::string_view word) : rest_(word) {}

  /// The part of the word that candidates replace.
  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// Takes so many more characters as settled, such as `--seat=`.
  void skip(std::size_t length) {
    settled_ += rest_.substr(0, length);
    rest_.remove_prefix(length);
  }

  void add(std::string_view candidate, std::string_view meaning) {
    if (!candidate.starts_with(rest_)) return;
    const std::string start = fmt::format("\n{}{}\t", settled_, candidate);
    if (lines_.find(start) == std::string::npos) lines_ += start + replace_all(meaning, "\n", "; ");
  }

  void allow_files() { allows_files_ = true; }

  [[nodiscard]] std::string answer() const {
    return (allows_files_ ? "files" : "words") + lines_ + '\n';
  }

 private:
  std::string settled_;
  std::string_view rest_;
  std::string lines_;
  bool allows_files_ = false;
};

/// Null if `spec` names no game.
const commands::Family* game_named(std::string_view spec) {
  try {
    return &commands::find_family(spec);
  } catch (const InputError&) {
    return nullptr;
  }
}

/// Settles all of `name:a=1,b` but the `b`.
void skip_to_last_option(Offers& offers) {
  offers.skip(offers.rest().find_last_of(":,") + 1);
}

void offer_games(Offers& offers) {
  offers.allow_files();
  if (offers.rest().find(':') == std::string_view::npos) {
    for (const commands::Family& game : commands::all_families()) {
      if (game.extensions.empty()) offers.add(game.name, game.summary);
    }
  } else if (const commands::Family* game = game_named(split_options(offers.rest()).name)) {
    skip_to_last_option(offers);
    for (const OptionHelp& option : game->options) offers.add(option.name + '=', option.meaning);
  }
}

/// Without a game, the agents of all. A game lists them as `nash`, `stdio:COMMAND`,
/// `ensemble:budget=none`, or with a placeholder first, as `FILE.csv`.
void offer_agents(Offers& offers, const commands::Family* game) {
  offers.allow_files();
  const std::size_t label_end = offers.rest().find_first_of(":=");
  if (label_end != std::string_view::npos && offers.rest()[label_end] == '=') {
    offers.skip(label_end + 1);
  }
  const std::string_view typed = offers.rest();
  const bool wants_option = typed.find(':') != std::string_view::npos;
  if (wants_option) skip_to_last_option(offers);

  for (const commands::Family& entry :
       game == nullptr ? commands::all_families() : std::span(game, 1)) {
    for (const auto& [form, summary] : entry.agents) {
      const auto [name, rest] = split_options(form);
      const std::size_t equals = rest.find('=');
      if (name != lower_case(name) || wants_option != (equals != std::string_view::npos)) continue;
      if (!wants_option) {
        offers.add(form.substr(0, name.size() + 1), summary);
      } else if (name == split_options(typed).name) {
        offers.add(rest.substr(0, equals + 1), summary);
      }
    }
  }
}

void offer_commands(Offers& offers, std::span<const Command> commands) {
  for (const Command& command : commands) offers.add(command.name, command.summary);
}

/// What the words before the last one have settled.
class CommandLine {
 public:
  CommandLine(const Command& command, std::span<const std::string> words) : command_(command) {
    for (const std::string& word : words) {
      if (awaited_ != nullptr) {
        awaited_ = nullptr;
      } else if (word == "--") {
        takes_flags_ = false;
      } else if (takes_flags_ && word.starts_with('-')) {
        awaited_ = flag_with_value(word);
      } else {
        positionals_.push_back(word);
      }
    }
  }

  void offer(Offers& offers, std::span<const Command> commands) const {
    const Parameter* parameter = awaited_;
    if (parameter == nullptr && takes_flags_ && offers.rest().starts_with('-')) {
      const std::size_t equals = offers.rest().find('=');
      if (equals == std::string_view::npos) return offer_flags(offers);
      parameter = flag_with_value(offers.rest().substr(0, equals));
      if (parameter == nullptr) return;
      offers.skip(equals + 1);
    }
    if (parameter == nullptr) parameter = next_positional();
    if (parameter == nullptr) return offer_flags(offers);
    offer_values(offers, parameter->placeholder(), commands);
  }

 private:
  [[nodiscard]] const Parameter* flag_with_value(std::string_view word) const {
    for (const Parameter& parameter : command_.parameters) {
      if (parameter.is_called(word)) {
        return parameter.is_switch() ? nullptr : &parameter;
      }
    }
    return nullptr;
  }

  [[nodiscard]] const Parameter* next_positional() const {
    std::size_t place = 0;
    for (const Parameter& parameter : command_.parameters) {
      if (parameter.is_flag()) continue;
      if (place++ == positionals_.size() || parameter.count == Parameter::Count::Any) {
        return &parameter;
      }
    }
    return nullptr;
  }

  void offer_flags(Offers& offers) const {
    for (const Parameter& parameter : command_.parameters) {
      if (parameter.is_flag()) offers.add(parameter.name, parameter.help);
      if (!parameter.short_name.empty() && offers.rest() == parameter.short_name) {
        offers.add(parameter.short_name, parameter.help);
      }
    }
    offers.add("--help", "show this command's help");
  }

  void offer_values(Offers& offers, const std::string& kind,
                    std::span<const Command> commands) const {
    if (kind == "COMMAND") {
      offer_commands(offers, commands);
    } else if (kind == "GAME") {
      offer_games(offers);
    } else if (kind == "AGENT") {
      offer_agents(offers, positionals_.empty() ? nullptr : game_named(positionals_.front()));
    } else if (kind == "FILE") {
      offers.allow_files();
    } else if (kind.find('|') != std::string::npos) {
      for (const std::string& choice : split(kind, '|')) offers.add(choice, "");
    }
  }

  const Command& command_;
  std::vector<std::string> positionals_;
  /// The flag whose value comes next.
  const Parameter* awaited_ = nullptr;
  bool takes_flags_ = true;
};

}  // namespace

std::string complete(std::span<const Command> commands, std::span<const std::string> words) {
  Offers offers(words.empty() ? std::string_view() : words.back());
  if (words.size() > 1) {
    const auto command = std::ranges::find(commands, words.front(), &Command::name);
    if (command != commands.end()) {
      CommandLine(*command, words.subspan(1, words.size() - 2)).offer(offers, commands);
    }
  } else if (offers.rest().starts_with('-')) {
    offers.add("--help", "show the commands");
    offers.add("--version", "show the version");
  } else {
    offer_commands(offers, commands);
  }
  return offers.answer();
}

}  // namespace standoff::cli
