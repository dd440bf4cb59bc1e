#include "cli/console.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"

namespace judge::cli {
namespace {

bool is_terminal(int descriptor) {
    return ::isatty(descriptor) == 1 && environment("TERM") != "dumb";
}

void show_text(int descriptor, std::string_view text) {
    try {
        write_all(descriptor, text);
    } catch (const Fault&) {
        return;
    }
}

class ProgressBar {
public:
    void operator()(std::string_view stage, size_t done, size_t total) {
        if (total == 0) return erase();
        const bool was_just_drawn = done > 0 && elapsed_since(drawn_) < 80ms;
        if (was_just_drawn) return;

        constexpr size_t width = 30;
        const size_t filled = width * done / total;
        const std::string bar = std::string(filled, '#') + std::string(width - filled, '.');
        show_text(STDERR_FILENO, fmt::format("\r{:<10} [{}] {}/{}{}", stage, bar, done, total, clear_to_end));
        drawn_ = Clock::now();
        is_visible_ = true;
    }

private:
    static constexpr std::string_view clear_to_end = "\x1b[K";

    void erase() {
        if (std::exchange(is_visible_, false)) show_text(STDERR_FILENO, fmt::format("\r{}", clear_to_end));
    }

    Clock::time_point drawn_;
    bool is_visible_ = false;
};

int console_descriptor(const Arguments& arguments) {
    int reports_on_output = 0;
    for (const char* option : {"--json", "--junit", "--html"}) {
        const std::string target = arguments.text(option);
        if (target == "-") ++reports_on_output;
        if (fs::is_directory(target))
            throw UserError(fmt::format("{} names a folder", option), "give a file name, or -");
    }
    if (reports_on_output > 1)
        throw UserError("only one report can go to standard output", "give the others file names");
    return reports_on_output == 0 ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

Console::Console(const Arguments& arguments)
    : descriptor_(console_descriptor(arguments)),
      style_(is_terminal(descriptor_) && environment("NO_COLOR").empty()) {}

void Console::print(std::string_view text) const {
    show_text(descriptor_, text);
}

std::function<void(std::string_view, size_t, size_t)> progress_bar() {
    if (!is_terminal(STDERR_FILENO)) return {};
    return ProgressBar();
}

}  // namespace judge::cli
