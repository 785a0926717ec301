#include "games/duel/outside/protocols.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

#include "games/arena/outside/process.hpp"
#include "games/common/files.hpp"
#include "games/common/handles.hpp"
#include "games/common/input_error.hpp"

namespace standoff::duel {
namespace {

namespace fs = std::filesystem;

// The build turns these two files into string literals.
constexpr std::string_view kPlayerHeader =
#include "Player.hpp.text"
    ;
constexpr std::string_view kHostSource =
#include "host.cpp.text"
    ;

constexpr arena::Seconds kCompileTime{300};

/// Contents by path, relative to the entry's folder.
using Sources = std::map<fs::path, std::string>;

bool is_translation_unit(const fs::path& path) {
  return path.extension() == ".cpp" || path.extension() == ".cc" || path.extension() == ".cxx";
}

/// Adds a file and whatever it includes in quotes. The contest's own Player.hpp gives way to ours.
void gather(const fs::path& folder, const fs::path& name, Sources& sources) {
  if (name.stem() == "Player" || sources.contains(name) || !fs::is_regular_file(folder / name))
    return;
  std::istringstream lines(sources[name] = read_bytes(folder / name));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.find('"', open + 1);
    if (line.find("include") > open || line.find('#') > open || close == std::string::npos)
      continue;
    gather(folder,
           (name.parent_path() / line.substr(open + 1, close - open - 1)).lexically_normal(),
           sources);
  }
}

Sources sources_of(const fs::path& header) {
  const fs::path folder = fs::absolute(header).parent_path();
  Sources sources;
  gather(folder, header.filename(), sources);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path name = entry.path().filename();
    if (!name.string().starts_with(header.stem().string()) || !is_translation_unit(name)) continue;
    // A source file with a header of its own that the entry never includes is another entry's.
    const fs::path twin = fs::path(name).replace_extension(header.extension());
    if (sources.contains(twin) || !fs::exists(folder / twin)) gather(folder, name, sources);
  }
  return sources;
}

fs::path cache_folder() {
  std::vector<fs::path> candidates;
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0') {
    candidates.emplace_back(cache);
  }
  if (const char* home = std::getenv("HOME")) candidates.push_back(fs::path(home) / ".cache");
  for (const fs::path& candidate : candidates) {
    std::error_code error;
    fs::path folder = fs::absolute(candidate / "standoff");
    fs::create_directories(folder, error);
    if (access(folder.c_str(), W_OK) == 0) return folder;
  }
  throw InputError(
      "there is no folder for compiled entries; set XDG_CACHE_HOME to one that can be written");
}

void put(const fs::path& folder, const fs::path& name, std::string_view contents) {
  // A file outside the entry's folder is found where it is, through the include path.
  if (name.is_absolute() || *name.begin() == "..") return;
  fs::create_directories((folder / name).parent_path());
  if (!(std::ofstream(folder / name, std::ios::binary) << contents << std::flush)) {
    throw std::runtime_error("cannot write in " + folder.string());
  }
}

std::vector<std::string> compile_command(const fs::path& header, const Sources& sources) {
  const char* const compiler = std::getenv("CXX");
  std::vector<std::string> words = arena::split_words(compiler != nullptr ? compiler : "");
  if (words.empty()) words.emplace_back("c++");
  // The user's own flags come later, so they win.
  words.insert(std::ranges::find_if(words, [](const auto& word) { return word.starts_with('-'); }),
               {"-std=gnu++17", "-O2", "-w", "-pthread"});
  words.insert(words.end(),
               {"-I.", "-include", "Player.hpp", "-DSTANDOFF_ENTRY=" + header.stem().string(),
                "-DSTANDOFF_HEADER=\"" + header.filename().string() + '"', "standoff_host.cpp",
                "-o", "standoff_entry"});
  for (const auto& source : sources) {
    const fs::path& name = source.first;
    const bool is_included = std::ranges::any_of(sources, [&](const auto& other) {
      return other.second.find(fmt::format("include \"{}\"", name.string())) != std::string::npos;
    });
    if (is_translation_unit(name) && !is_included) words.push_back(name);
  }
  return words;
}

void compile(const fs::path& header, const Sources& sources, std::vector<std::string> words,
             const fs::path& program, const Monitor& monitor) {
  const TemporaryFolder build_folder(program.parent_path());
  for (const auto& [name, contents] : sources) put(build_folder.path(), name, contents);
  put(build_folder.path(), "Player.hpp", kPlayerHeader);
  put(build_folder.path(), "standoff_host.cpp", kHostSource);
  words.push_back("-I" + fs::absolute(header).parent_path().string());
  if (words.front().find('/') != std::string::npos) words.front() = fs::absolute(words.front());

  arena::Process compiler({.words = std::move(words), .folder = build_folder.path()}, monitor);
  const bool finished = compiler.finish(kCompileTime) == arena::Wait::Done;
  if (!finished || compiler.ending().value_or(arena::Ending{}).number != 0) {
    throw InputError("{} does not compile; it must define the class {}, derived from Player",
                     header.string(), header.stem().string())
        .with_details(compiler.error_head());
  }
  fs::rename(build_folder.path() / "standoff_entry", program);
}

}  // namespace

arena::Entrant enter_player_entry(const arena::AgentSpec& spec, const Rules& rules,
                                  const arena::Host& host) {
  spec.refuse_options();
  const fs::path header = spec.name;
  if (header.stem() == "Player") {
    throw InputError("{} is the base class; name the header of an entry that derives from it",
                     spec.name);
  }
  const Sources sources = sources_of(header);
  std::string contents;
  for (const auto& [name, text] : sources) contents += name.string() + '\0' + text + '\0';

  const std::vector<std::string> words = compile_command(header, sources);
  std::string recipe = fmt::format("{}{}{}", contents, kPlayerHeader, kHostSource);
  for (const std::string& word : words) recipe += word + '\0';
  const fs::path program =
      cache_folder() / fmt::format("{}-{}", header.stem().string(), digest(recipe));
  if (!fs::exists(program)) compile(header, sources, words, program, host.monitor);

  arena::Entrant entrant =
      enter_player_host(spec.label, {program, std::to_string(rules.max_ammo)}, host);
  entrant.version = digest(contents);
  entrant.command.clear();

  for (const auto& source : sources) host.reader.announce(header.parent_path() / source.first);
  return entrant;
}

}  // namespace standoff::duel
