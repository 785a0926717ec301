#include "games/arena/outside/bot_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "games/common/files.hpp"

namespace standoff::arena {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

constexpr auto kCodeExtensions = std::to_array<std::string_view>(
    {".bash", ".c",   ".cc",  ".cjs", ".class", ".clj", ".cpp",  ".cs", ".dll", ".ex",
     ".exs",  ".go",  ".h",   ".hpp", ".hs",    ".jar", ".java", ".jl", ".js",  ".kts",
     ".lua",  ".mjs", ".ml",  ".php", ".pl",    ".pm",  ".py",   ".R",  ".r",   ".rb",
     ".rkt",  ".rs",  ".scm", ".sh",  ".so",    ".tcl", ".ts"});

constexpr auto kInterpreters = std::to_array<std::string_view>(
    {"bash",  "bun",    "dash",    "deno", "dotnet", "env",    "go",   "java",
     "julia", "lua",    "luajit",  "mono", "node",   "nodejs", "perl", "php",
     "pypy",  "python", "Rscript", "ruby", "sh",     "uv",     "zsh"});

/// Code with one of these may load a source whose name it never spells out.
constexpr auto kLoaders =
    std::to_array<std::string_view>({"__import__", "import_module", "iter_modules",
                                     "spec_from_file_location", "run_path", "readdirSync"});

/// Such a file may name others, such as weights.
constexpr auto kSetupExtensions =
    std::to_array<std::string_view>({".cfg", ".conf", ".ini", ".json", ".toml", ".yaml", ".yml"});
constexpr std::uintmax_t kLargestSetup = 100'000;

constexpr std::size_t kMostFilesOfFolder = 10'000;
constexpr std::uintmax_t kLargestSource = 10'000'000;

/// The pieces of a text between any of the separators.
void add_pieces(std::string_view text, std::string_view separators, Names& names) {
  constexpr std::size_t kLongestName = 1000;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start && end - start < kLongestName) names.emplace(text.substr(start, end - start));
  }
}

/// Whatever in a text may be a path or a module, and each part of those.
Names names_in(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '\n');
  Names names;
  add_pieces(text, "\n\"'", names);
  add_pieces(text, "\n\"' `=:;,()[]{}<>|&@", names);
  add_pieces(text, "\n\"' `=:;,()[]{}<>|&@/", names);
  add_pieces(text, "\n\"' `=:;,()[]{}<>|&@/.*+-!", names);
  return names;
}

bool is_under(const fs::path& path, const fs::path& folder) {
  std::error_code error;
  const fs::path way =
      weakly_canonical(absolute(path), error).lexically_relative(weakly_canonical(folder, error));
  return !way.empty() && *way.begin() != "..";
}

bool is_of_system(const fs::path& path) {
  constexpr std::array kFolders{"/bin", "/usr/bin", "/usr/lib", "/dev", "/proc", "/sys"};
  return std::ranges::any_of(kFolders, [&](const char* folder) { return is_under(path, folder); });
}

bool is_bot_file(const fs::path& path) {
  std::error_code error;
  return is_regular_file(path, error) && access(path.c_str(), R_OK) == 0 && !is_of_system(path);
}

/// A folder that holds the current or the temporary one has much in it that is not the bot's.
bool is_bot_folder(const fs::path& path) {
  std::error_code error;
  return is_directory(path, error) && !is_under(".", path) &&
         !is_under(fs::temp_directory_path(error), path) && !is_of_system(path);
}

bool has_code_extension(const fs::path& path) {
  return std::ranges::count(kCodeExtensions, path.extension().string()) > 0;
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       entry != end && files.size() < kMostFilesOfFolder; entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__pycache__") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(error) && access(entry->path().c_str(), R_OK) == 0) {
      files.push_back(entry->path().lexically_normal());
    }
  }
  return files;
}

bool is_interpreter(const fs::path& program) {
  const std::string name = program.filename();
  return std::ranges::count(kInterpreters,
                            name.substr(0, name.find_last_not_of("0123456789.") + 1)) > 0;
}

fs::path find_program(const std::string& word) {
  const char* const variable = std::getenv("PATH");
  if (word.find('/') != std::string::npos || variable == nullptr) return word;
  const std::string_view folders = variable;
  for (std::size_t start = 0, end = 0; start < folders.size(); start = end + 1) {
    end = std::min(folders.find(':', start), folders.size());
    fs::path program = fs::path(folders.substr(start, end - start)) / word;
    if (access(program.c_str(), X_OK) == 0) return program;
  }
  return word;
}

/// The paths that a command may name. A word that is a path as it stands is not taken apart.
Names paths_in(std::span<const std::string> command) {
  Names paths;
  const fs::path program = find_program(command.front());
  if (program.is_relative() || !is_interpreter(program)) paths.insert(program);
  for (const std::string& word : command.subspan(1)) {
    paths.insert(word);
    std::error_code error;
    if (fs::exists(word, error)) continue;
    paths.insert(word.substr(word.find('=') + 1));
    add_pieces(word, "\n\t\"' =:;,()<>|&@", paths);
    if (word.size() > 2 && word[0] == '-' && word[1] != '-') paths.insert(word.substr(2));
  }
  return paths;
}

class Tracer {
 public:
  explicit Tracer(std::span<const std::string> command) {
    const Names paths = paths_in(command);
    for (const std::string& path : paths) {
      std::error_code error;
      if (fs::is_directory(path, error)) roots_.insert(path);
    }
    const fs::path program = find_program(command.front()).lexically_normal();
    for (const fs::path& file : files_under(command))
      add(file, file == program ? FileRole::Code : FileRole::Named);
    for (const fs::path& file : files_named_by(command)) roots_.insert(file.parent_path());
    // These find `python3 -m bot`, `java Bot` and `sh -c 'cd bots; python3 bot.py'`.
    for (const fs::path& root : roots_) {
      for (const std::string& path : paths) add_module(root, path, kCodeExtensions);
      for (const char* const entry : {"__main__.py", "index.js"}) {
        if (paths.contains(root)) add(root / entry, FileRole::Code);
      }
    }
  }

  std::map<fs::path, FileRole> trace() && {
    while (!unread_.empty()) {
      reading_ = std::move(unread_.back());
      unread_.pop_back();
      read(reading_);
    }
    return std::move(found_);
  }

 private:
  void add(const fs::path& path, FileRole role) {
    const fs::path file = path.lexically_normal();
    if (found_.contains(file) || !is_bot_file(file)) return;
    const bool is_source = has_code_extension(file) || start_of_file(file, 2) == "#!";
    found_[file] = is_source ? FileRole::Code : role;
    const bool is_setup = role == FileRole::Named &&
                          std::ranges::count(kSetupExtensions, file.extension().string()) > 0;
    if (is_source ? file_size(file) <= kLargestSource
                  : is_setup && file_size(file) <= kLargestSetup)
      unread_.push_back(file);
  }

  /// A module is a file without its extension, or a folder of them. Dots may stand for slashes.
  void add_module(const fs::path& root, std::string name,
                  std::span<const std::string_view> extensions) {
    add(root / name, FileRole::Mentioned);
    if (!name.starts_with("./") && !name.starts_with("../")) std::ranges::replace(name, '.', '/');
    if (name.empty() || name.starts_with('/')) return;
    for (const std::string_view extension : extensions)
      add(root / (name + std::string(extension)), FileRole::Code);
    // A source's own folder is often named for a log's sake, and other bots may lie in it.
    if (!is_bot_folder(root / name) || is_under(reading_, root / name)) return;
    for (const fs::path& file : files_in(root / name)) {
      if (std::ranges::count(extensions, file.extension().string()) > 0) add(file, FileRole::Code);
    }
  }

  void read(const fs::path& source) {
    const Names names = names_in(read_bytes(source));
    const std::string own = source.has_extension() ? source.extension() : ".py";
    // Python also loads compiled modules, and other languages their data, without an extension.
    const std::array<std::string_view, 2> extensions{own, own == ".py" ? ".so" : ".json"};
    std::vector roots{source.parent_path()};
    roots.insert(roots.end(), roots_.begin(), roots_.end());
    if (is_symlink(source)) roots.push_back(canonical(source).parent_path());
    // Paths are often put together from pieces, as in join("data", "weights.txt").
    for (const fs::path& root : {source.parent_path(), fs::path()}) {
      for (const std::string& name : names) {
        if (!name.starts_with('/') && is_bot_folder(root / name)) roots.push_back(root / name);
      }
    }
    if (source.has_parent_path()) roots.push_back(source.parent_path().parent_path());
    std::set<fs::path> searched;
    for (const fs::path& root : roots) {
      std::error_code error;
      if (!searched.insert(weakly_canonical(absolute("." / root), error) / "").second) continue;
      for (const std::string& name : names) add_module(root, name, extensions);
    }
    if (std::ranges::none_of(
            kLoaders, [&](std::string_view loader) { return names.contains(std::string(loader)); }))
      return;
    for (const fs::path& file : files_in("." / source.parent_path())) {
      if (file.extension() == own) add(file, FileRole::Code);
    }
  }

  /// Where modules are looked for, besides the folder of the source that names them.
  std::set<fs::path> roots_{""};
  std::map<fs::path, FileRole> found_;
  std::vector<fs::path> unread_;
  fs::path reading_ = "/";
};

}  // namespace

std::vector<fs::path> files_named_by(std::span<const std::string> command) {
  std::vector<fs::path> files;
  for (const fs::path path : paths_in(command)) {
    if (is_bot_file(path)) files.push_back(path.lexically_normal());
  }
  return files;
}

std::vector<fs::path> files_under(std::span<const std::string> command) {
  std::vector<fs::path> files = files_named_by(command);
  for (const fs::path path : paths_in(command)) {
    if (is_bot_folder(path)) std::ranges::move(files_in(path), std::back_inserter(files));
  }
  return files;
}

std::map<fs::path, FileRole> files_of_bot(std::span<const std::string> command) {
  return Tracer(command).trace();
}

std::string program_name(std::span<const std::string> command) {
  std::string program = fs::path(command.front()).filename();
  if (!is_interpreter(program)) return program;
  const auto script = std::ranges::find_if(command.subspan(1), [](const std::string& word) {
    return has_code_extension(word) && is_bot_file(word);
  });
  return script == command.end() ? program : fs::path(*script).filename().string();
}

}  // namespace standoff::arena
