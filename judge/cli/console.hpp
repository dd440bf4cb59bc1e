// Text for people. Failing to show it, as when a pager has quit, is never an error.
#pragma once

#include "cli/command.hpp"
#include "report/style.hpp"

namespace judge::cli {

/// Standard output, unless a report goes there; then standard error.
class Console {
public:
    /// Throws UserError if the options for reports make no sense.
    explicit Console(const Arguments& arguments);

    const Style& style() const { return style_; }
    /// It escapes nothing.
    void print(std::string_view text) const;

private:
    int descriptor_;
    Style style_;
};

/// For Session::Options. Empty unless standard error is a terminal.
std::function<void(std::string_view stage, size_t done, size_t total)> progress_bar();

}  // namespace judge::cli
