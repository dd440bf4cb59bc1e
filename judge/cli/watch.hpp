// `judge run --watch`.
#pragma once

#include "cli/console.hpp"

namespace judge::cli {

/// Runs `action` now and after each change to the paths, except to its own `outputs`, until Ctrl-C.
/// Its errors are shown, not fatal.
[[noreturn]] void watch(const std::vector<std::string>& paths, const std::vector<std::string>& outputs,
                        const Console& console, const std::function<void()>& action);

}  // namespace judge::cli
