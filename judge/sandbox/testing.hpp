// What the sandbox's unit tests share: a folder of their own, and the real helper in each tier.
#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include "sandbox/grants.hpp"
#include "sandbox/sandbox.hpp"

namespace judge {

inline fs::path folder_for_tests() {
    return fs::canonical(fs::temp_directory_path());
}

inline RunResult run_that_exited(int code) {
    RunResult run;
    run.wait_status = W_EXITCODE(code, 0);
    return run;
}

inline RunResult run_killed_by(int signal) {
    RunResult run;
    run.wait_status = W_EXITCODE(0, signal);
    return run;
}

/// With time to spare, so that a busy machine fails no test.
inline Command shell_command(const std::string& script) {
    static const auto readable = resolve_grants(system_grants(), {});
    return {.arguments = {"/bin/bash", "-c", script},
            .environment = {"PATH=/usr/bin:/bin"},
            .readable = readable,
            .resources = {.cpu = 20s, .wall = 20s, .processes = 8}};
}

inline Command probe_command(const std::string& action, const std::string& target = "") {
    const fs::path probe = installation_prefix() / "libexec/judge/judge-probe";
    return {.arguments = {probe, action, target},
            .readable = resolve_grants({probe}, {}),
            .resources = {.cpu = 20s, .wall = 20s}};
}

/// Skips a tier that the machine lacks.
class InTier : public testing::TestWithParam<Tier> {
protected:
    void SetUp() override {
        try {
            box.ensure_started();
        } catch (const HelperLost& lack) {
            GTEST_SKIP() << lack.what();
        }
    }

    RunResult run(const Command& command) { return box.run(command, {}); }
    /// All that the script printed, on both streams.
    std::string output_of(const std::string& script) {
        const RunResult result = run(shell_command(script));
        return result.output.text() + result.errors();
    }

    TemporaryFolder scratch{folder_for_tests()};
    Sandbox box{GetParam(), scratch.path()};
};

inline std::string name_of_tier(const testing::TestParamInfo<Tier>& tier) {
    return to_string(tier.param);
}

}  // namespace judge
