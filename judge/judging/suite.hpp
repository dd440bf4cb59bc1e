// A problem made ready for judging: its programs built, its cases generated, validated and answered.
// prepare/ makes one.
#pragma once

#include "toolchain/program.hpp"

namespace judge {

/// Cases point into `problem`, so a suite stays where it is.
struct Suite {
    Problem problem{};
    std::optional<Program> reference{};  ///< Nothing if there is none, or if nothing needed it.
    std::optional<Program> checker{};
    std::optional<Program> interactor{};
    std::vector<Program> validators{};
    std::vector<TestCase> cases{};
    /// A pattern for what a program in any language leaves on standard error when it crashes.
    std::string crash_signs{};

    bool has_referee() const { return checker || interactor; }
};

}  // namespace judge
