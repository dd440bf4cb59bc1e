#include "cli/watch.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "sandbox/streams.hpp"

namespace judge::cli {
namespace {

/// Polling, unlike inotify, also sees saves through Docker's and WSL's shared folders.
std::string snapshot(const std::vector<std::string>& paths, const std::vector<std::string>& outputs) try {
    std::string state;
    for (const fs::path path : paths) {
        std::vector<fs::path> files = list_files_below(path);
        if (fs::is_regular_file(path)) {
            files = list_folder(fs::absolute(path).parent_path());
            std::erase_if(files, [&](const fs::path& file) {
                return !is_header(file) && file.filename() != path.filename();
            });
        }
        for (const auto& output : outputs) {
            std::erase_if(files, [&](const fs::path& file) {
                return fs::exists(output) && fs::equivalent(file, output);
            });
        }
        for (const auto& file : files)
            state += fmt::format("{} {} {}\n", file.string(), fs::file_size(file),
                                 fs::last_write_time(file).time_since_epoch().count());
    }
    return state;
} catch (const fs::filesystem_error&) {
    return "";  // An editor is halfway through a save.
}

}  // namespace

void watch(const std::vector<std::string>& paths, const std::vector<std::string>& outputs,
           const Console& console, const std::function<void()>& action) {
    for (;;) {
        const std::string judged = snapshot(paths, outputs);
        try {
            action();
        } catch (const std::exception& error) {
            console.print(printable(error.what()) + "\n");
        }
        console.print(console.style().dim("Watching for changes. Ctrl-C stops.") + "\n\n");
        std::array<pollfd, 1> interrupt{};
        // Until the files have changed and then stayed the same for a moment.
        for (std::string before = judged, now = judged; now == judged || now != before;
             before = std::exchange(now, snapshot(paths, outputs)))
            wait_for(interrupt, 150ms);
    }
}

}  // namespace judge::cli
