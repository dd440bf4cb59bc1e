#include "cli/watch.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "sandbox/streams.hpp"
#include "toolchain/language.hpp"

namespace judge::cli {
namespace {

/// A folder's files, or one file with the headers beside it.
std::vector<fs::path> watched_files(const fs::path& path) {
    if (!fs::is_regular_file(path)) return list_files_below(path);
    std::vector<fs::path> files = list_folder(fs::absolute(path).parent_path());
    std::erase_if(
        files, [&](const fs::path& file) { return !is_header(file) && file.filename() != path.filename(); });
    return files;
}

/// Polling, unlike inotify, also sees saves through Docker's and WSL's shared folders.
std::string snapshot(const std::vector<std::string>& paths, const std::vector<std::string>& outputs) {
    std::string state;
    try {
        for (const fs::path path : paths) {
            for (const fs::path& file : watched_files(path)) {
                const auto is_it = [&](const fs::path& output) {
                    return fs::exists(output) && fs::equivalent(file, output);
                };
                if (std::ranges::any_of(outputs, is_it)) continue;
                state += fmt::format("{} {} {}\n", file.string(), fs::file_size(file),
                                     fs::last_write_time(file).time_since_epoch().count());
            }
        }
    } catch (const fs::filesystem_error&) {
        return "";  // An editor is halfway through a save.
    }
    return state;
}

/// Until the files differ from `judged`, and have then stayed the same for a moment.
void wait_for_change(const std::string& judged, const std::function<std::string()>& look) {
    std::array<pollfd, 1> interrupt{};
    std::string before = judged;
    for (;;) {
        wait_for(interrupt, 150ms);
        const std::string now = look();
        if (now != judged && now == before) return;
        before = now;
    }
}

}  // namespace

void watch(const std::vector<std::string>& paths, const std::vector<std::string>& outputs,
           const Console& console, const std::function<void()>& action) {
    const auto look = [&] { return snapshot(paths, outputs); };
    for (;;) {
        const std::string judged = look();
        try {
            action();
        } catch (const std::exception& error) {
            console.print(printable(error.what()) + "\n");
        }
        console.print(console.style().dim("Watching for changes. Ctrl-C stops.") + "\n\n");
        wait_for_change(judged, look);
    }
}

}  // namespace judge::cli
