#include "toolchain/installation.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "sandbox/grants.hpp"
#include "sandbox/process.hpp"

namespace judge {
namespace {

/// Asks a tool that may be a shim (pyenv, rustup, asdf) for its real program and its prefixes.
/// Leaves `tool` empty if the shim leads nowhere.
void see_through_shim(const Language& language, fs::path& tool, std::vector<fs::path>& prefixes) {
    const ToolOutput answer = run_tool(tool, language.locate, false);
    const fs::path name = tool.filename();
    tool.clear();
    if (!answer.succeeded) return;
    for (const auto line : split(trim(answer.text), '\n')) {
        if (fs::is_directory(line)) prefixes.emplace_back(line);
        if (fs::is_regular_file(line)) tool = line;
    }
    if (tool.empty() && !prefixes.empty() && fs::exists(prefixes[0] / "bin" / name))
        tool = prefixes[0] / "bin" / name;
}

}  // namespace

void require_interpreter(std::string_view start) {
    if (!start.starts_with("#!")) return;
    auto words = split_words(first_line(start.substr(2)));
    std::erase_if(words, [](const std::string& word) {
        return word.ends_with("/env") || word.starts_with('-') || contains(word, "=");
    });
    if (!words.empty() && !fs::exists(fs::path("/usr/bin") / words[0]) &&
        !fs::exists(fs::path("/bin") / words[0]))
        throw MissingToolchain(fmt::format("the script's interpreter {} is not installed", words[0]));
}

Installation locate(const Language& language) {
    Installation found{.readable = system_grants()};
    for (const auto& pattern : language.read) {
        for (const auto& path : expand_pattern("/", pattern)) found.readable.push_back(path);
    }
    if (language.tool.empty()) return found;

    for (const auto& name : language.tool) {
        for (fs::path tool : search_path(name)) {
            if (fs::canonical(tool).filename() == "ccache") continue;  // It would want a cache of its own.
            std::vector<fs::path> prefixes;
            if (!language.locate.empty()) see_through_shim(language, tool, prefixes);
            if (tool.empty()) continue;
            const fs::path real = fs::canonical(tool);
            prefixes.push_back(real.parent_path().parent_path());
            for (const auto& prefix : prefixes) {
                for (const auto& path : prefix_grants(prefix)) found.readable.push_back(path);
            }
            found.readable.push_back(tool);
            found.tool = tool;
            found.bin = real.parent_path();
            found.identity = fmt::format("{} {} {} {}", tool.string(), real.string(), fs::file_size(real),
                                         fs::last_write_time(real).time_since_epoch().count());
            return found;
        }
    }
    throw MissingToolchain(fmt::format("{} is not installed: no working {} on the PATH", language.name,
                                       join(language.tool, " or ")));
}

}  // namespace judge
