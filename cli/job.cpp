#include "job.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>

#include "clew/options.hpp"
#include "codecs/codecs.hpp"
#include "wording.hpp"

namespace clew::cli {
namespace {

/// A cell has a comma; a symbol or a table's value has none, unless it is one.
bool is_symbol(std::string_view end) {
  const auto is_in_word = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.';
  };
  return is_one_symbol(end) || (!end.empty() && std::ranges::all_of(end, is_in_word));
}

void check_options(const Options& options) {
  check_rules(options.route.rules);
  if (!options.picture.empty()) extension_of(options.picture, {".png", ".svg"});
  if (options.map == "-" && options.second_file == "-")
    refuse("only one of the two files can be standard input");
}

Map load(const Options& options) {
  check_options(options);
  ReadOptions read = options.read;
  for (const auto* ends : {&options.from, &options.to})
    std::ranges::copy_if(*ends, std::back_inserter(read.named), is_symbol);
  if (options.map == "-" && isatty(STDIN_FILENO) != 0)
    remark("reading the map from standard input; end it with Ctrl-D");
  Map map = load_map(options.map, read, {decode_png, decode_jpeg, parse_yaml});
  if (options.metres && !map.frame) refuse("--metres needs a ROS map");
  return map;
}

template <class T>
std::pair<T, T> parse_pair(std::string_view text, std::string_view form) {
  std::string_view inner = trim(text);
  if (inner.starts_with('(') && inner.ends_with(')')) inner = inner.substr(1, inner.size() - 2);
  const std::size_t comma = std::min(inner.find(','), inner.size());
  const std::optional<T> first = parse<T>(trim(inner.substr(0, comma)));
  const std::optional<T> second = parse<T>(trim(inner.substr(std::min(comma + 1, inner.size()))));
  if (!first || !second) refuse("an end must be ", form, ", not ", quote(text));
  return {*first, *second};
}

Terminal find_terminal() {
  Terminal terminal;
  winsize window = {};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
    terminal = {window.ws_row, window.ws_col};
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  // Two lines are left for the scale and the prompt.
  terminal.rows = std::max(parse<int>(variable("LINES")).value_or(terminal.rows), 3) - 2;
  terminal.cols = parse<int>(variable("COLUMNS")).value_or(terminal.cols);
  terminal.colour =
      isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
  return terminal;
}

std::vector<FileId> files_read(const Map& map, const std::optional<InputFile>& second_file) {
  std::vector<FileId> files = map.files;
  if (const auto id = second_file ? FileId::of(second_file->descriptor()) : std::nullopt)
    files.push_back(*id);
  return files;
}

}  // namespace

Job::Job(const Options& options, std::vector<std::string> outputs)
    : options_(options), map_(load(options)), route_options_(options.route) {
  if (!options.second_file.empty()) second_file_.emplace(options.second_file);
  outputs.insert(outputs.begin(), options.picture);
  open_outputs(outputs);
  const Frame* const frame = options.metres && map_.frame ? &*map_.frame : nullptr;
  if (frame != nullptr) route_options_.rules.cell_size = frame->resolution;
  auto named = map_.named.begin();
  const auto resolve = [&](const std::string& end) {
    if (is_symbol(end)) return *named++;
    if (frame != nullptr) {
      const auto [x, y] = parse_pair<double>(end, "X,Y in metres");
      return frame->cell_at({x, y});
    }
    const auto [row, col] =
        parse_pair<int>(end, map_.frame ? "ROW,COL (or X,Y with --metres)" : "ROW,COL or a symbol");
    return Cell{row, col};
  };
  std::ranges::transform(options.from, std::back_inserter(starts_), resolve);
  std::ranges::transform(options.to, std::back_inserter(goals_), resolve);
}

Ends Job::single_ends(Fallback fallback) const {
  if (starts_.size() > 1 || goals_.size() > 1) refuse("this takes one --from and one --to");
  return ends(fallback);
}

/// All of them before any work, so that a bad name costs no time and leaves no half answer.
void Job::open_outputs(std::span<const std::string> paths) {
  const std::vector<FileId> read = files_read(map_, second_file_);
  outputs_.try_emplace("-", "-", read);
  for (const std::string& path : paths) {
    if (path.empty() || path == "-") continue;
    const auto [added, is_new] = outputs_.try_emplace(path, path, read);
    const OutputFile& file = added->second.file();
    const auto clashes = [&](const auto& other) {
      return other.first == path ? !is_new : other.second.file().id() == file.id();
    };
    if (file.replaces_a_file() &&
        (std::ranges::any_of(outputs_, clashes) || file.id() == FileId::of(STDERR_FILENO)))
      refuse(file.name(), " is named for two outputs");
  }
}

void Job::draw(const Scene& scene) {
  if (options_.show) shown_ = draw_text(scene, find_terminal());
  if (options_.picture.empty()) return;
  const bool is_png = extension_of(options_.picture, {".png", ".svg"}) == ".png";
  Output& file = output(options_.picture);
  file.write(is_png ? encode_png(draw_pixels(scene)) : draw_svg(scene));
  file.flush();
}

ExitStatus Job::finish(ExitStatus status) {
  for (auto& [path, file] : outputs_) file.flush();
  for (auto& [path, file] : outputs_) file.finish();
  if (options_.json) {  // Standard output stays one object.
    std::fputs(shown_.c_str(), stderr);
  } else {
    out().write(shown_);
  }
  out().flush();
  return status;
}

}  // namespace clew::cli
