#include "games/jokenpo/ensemble/options.hpp"

#include <fmt/format.h>

#include <map>

#include "games/common/files.hpp"
#include "games/common/input_error.hpp"
#include "games/common/json_field.hpp"
#include "games/common/options.hpp"
#include "games/common/text.hpp"
#include "games/jokenpo/ensemble/parameter_table.hpp"

namespace standoff::jokenpo {
namespace {

/// A value as it was given, and how a message names its place.
struct Setting {
  std::string text;
  std::string place;
};
using Settings = std::map<std::string, Setting, std::less<>>;

std::vector<OptionHelp> list_options() {
  std::vector<OptionHelp> help{
      {"preset", "described", "or deployed: as published, or as the page runs"},
      {"budget", "none", "the most that any player can gain in a game, in expectation"},
      {"win-budget", "none", "the most that any player can add to its chance of winning a game"},
      {"config", "", "a JSON file of these options"},
      {"state", "", "the page's saved state, or a file of 'play --model'"},
      {"jitter", "off", "on, or a day's number: vary the parameters as the page does"},
      {"memory", "match", "or game: start each game from the first state"}};
  Parameters defaults;
  for (const NumberParameter& number : number_parameters()) {
    help.push_back({number.name, joined(number.numbers(defaults), "/"), number.meaning});
  }
  for (const SwitchParameter& flag : switch_parameters()) {
    help.push_back({flag.name, defaults.*flag.value ? "on" : "off", flag.meaning});
  }
  return help;
}

std::string option_text_of(const JsonField& value) {
  if (!value.is_list()) return value.text();
  std::vector<std::string> parts;
  for (const JsonField& item : value.items()) parts.push_back(item.text());
  return joined(parts, "/");
}

Settings read_config(const std::filesystem::path& path, const FileReader& reader) {
  const JsonField root = JsonField::read(path, reader);
  std::vector<std::string> known{"format"};
  for (const OptionHelp& option : ensemble_option_help()) known.push_back(option.name);
  std::erase(known, "config");
  Settings settings;
  for (const auto& [key, value] : root.members()) {
    const std::string name = replace_all(lower_case(key), "_", "-");
    if (std::ranges::count(known, name) == 0) {
      throw InputError("{}: unknown option '{}'; {}", path.string(), key, suggest(name, known));
    }
    if (!root.find(key)) continue;
    const std::string text = option_text_of(value);
    const Setting setting{name == "state" ? (path.parent_path() / text).string() : text,
                          value.place()};
    if (!settings.emplace(name, setting).second) {
      throw InputError("{} is given twice; keep one", value.place());
    }
  }
  return settings;
}

void read_numbers(const Setting& setting, const NumberParameter& number, Parameters& parameters) {
  const std::string text = replace_all(setting.text, ",", "/") + '/';
  std::vector<double> given;
  for (std::size_t start = 0; start < text.size(); start = text.find('/', start) + 1) {
    const std::string part = text.substr(start, text.find('/', start) - start);
    given.push_back(read_real(setting.place, trim(part), number.range));
  }
  const std::span<double> numbers = number.numbers(parameters);
  if (given.size() == 1) given.resize(numbers.size(), given.front());
  if (given.size() != numbers.size()) {
    throw InputError(
        "{} must be one number{}, not '{}'", setting.place,
        numbers.size() == 1 ? "" : fmt::format(", or {} separated by '/'", numbers.size()),
        setting.text);
  }
  std::ranges::copy(given, numbers.begin());
}

void read_parameters(const Settings& settings, Parameters& parameters) {
  for (const NumberParameter& number : number_parameters()) {
    if (settings.contains(number.name)) read_numbers(settings.at(number.name), number, parameters);
  }
  for (const SwitchParameter& flag : switch_parameters()) {
    if (!settings.contains(flag.name)) continue;
    const auto& [text, place] = settings.at(flag.name);
    parameters.*flag.value = read_on_off(place, text);
  }
  const auto budget = [&](const std::string& name, double most) {
    const auto given = settings.find(name);
    if (given == settings.end() || given->second.text == "none") return kInfinity;
    return read_real(given->second.place, given->second.text, {0, most});
  };
  parameters.budget = budget("budget", kInfinity);
  parameters.win_budget = budget("win-budget", 1);
}

void read_jitter(const Setting& setting, EnsembleSetup& setup) {
  constexpr std::int64_t kLastDay = 4'000'000'000;
  const std::optional<std::int64_t> day = to_integer(setting.text);
  const std::optional<bool> is_on = to_on_off(setting.text);
  if (!is_on && (!day || *day < 0 || *day > kLastDay)) {
    throw InputError("{} must be on, off or a day's number from 1 to {}, not '{}'", setting.place,
                     kLastDay, setting.text);
  }
  setup.jitters = is_on.value_or(day != 0);
  if (day) setup.day = static_cast<std::uint32_t>(*day);
}

}  // namespace

Target EnsembleSetup::target(std::uint32_t any_day) const {
  Target target{jitters ? jittered(parameters, day.value_or(any_day)) : parameters};
  target.win_chances = win_chances;
  if (!saved) return target;
  if (saved->decay) target.parameters.decay = parameters.decay;
  target.state = saved->state;
  for (const std::size_t row : saved->unvisited) {
    target.state.markov2[row] = Row::all(parameters.table_start);
  }
  return target;
}

std::span<const OptionHelp> ensemble_option_help() {
  static const std::vector<OptionHelp> kHelp = list_options();
  return kHelp;
}

EnsembleSetup read_ensemble(const std::string& owner, std::string_view options, const Rules& rules,
                            const FileReader& reader,
                            const std::optional<std::filesystem::path>& model) {
  const Options typed(owner, options, ensemble_option_help());
  EnsembleSetup setup;
  Settings settings;
  if (const std::optional<std::string> config = typed.text("config")) {
    settings = read_config(*config, reader);
    setup.version += digest(read_bytes(*config));
  }
  for (const OptionHelp& option : ensemble_option_help()) {
    if (const std::optional<std::string> text = typed.text(option.name)) {
      settings[option.name] = {*text, fmt::format("{}: {}", owner, option.name)};
    }
  }
  const auto choice = [&](const std::string& name, const std::vector<std::string>& words) {
    return read_choice(settings.at(name).place, lower_case(settings.at(name).text), words);
  };

  if (model || settings.contains("state")) {
    const std::filesystem::path path = model ? model->string() : settings.at("state").text;
    setup.saved = read_saved_model(path, reader);
    setup.version += digest(read_bytes(path));
    setup.preset = setup.saved->preset;
  }
  if (settings.contains("preset")) {
    setup.preset =
        static_cast<Preset>(choice("preset", {kPresetNames.begin(), kPresetNames.end()}));
  }
  setup.parameters = Parameters::of(setup.preset);
  if (setup.saved) setup.parameters.decay = setup.saved->decay.value_or(setup.parameters.decay);
  read_parameters(settings, setup.parameters);
  if (setup.parameters.win_budget < kInfinity)
    setup.win_chances = std::make_shared<WinChances>(rules.rounds);
  if (settings.contains("jitter")) read_jitter(settings.at("jitter"), setup);
  setup.forgets = settings.contains("memory") && choice("memory", {"match", "game"}) == 1;

  return setup;
}

}  // namespace standoff::jokenpo
