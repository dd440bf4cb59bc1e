#include "sandbox/inherited_limits.hpp"

#include <csignal>

#include "sandbox/testing.hpp"

namespace judge {
namespace {

constexpr rlim_t one_mebibyte = rlim_t{1} << 20U;

std::string blamed_flag(const RunResult& run, const HardLimits& limits) {
    return ulimit_flag(limit_to_blame(run, {.cpu = 5s}, limits));
}

TEST(InheritedLimits, SuccessAndTheSandboxsOwnStopsBlameNothing) {
    const HardLimits tight{.address_space = one_mebibyte, .stack = one_mebibyte, .open_files = 8};
    EXPECT_EQ(blamed_flag(run_that_exited(0), tight), "");
    RunResult stopped = run_killed_by(SIGSEGV);
    stopped.stop = Stop::memory;
    EXPECT_EQ(blamed_flag(stopped, tight), "");
}

TEST(InheritedLimits, RoomyLimitsExplainNothing) {
    const HardLimits roomy{.stack = 272 * one_mebibyte,
                           .file_size = 64 * one_mebibyte,
                           .cpu_seconds = 6,
                           .open_files = 256,
                           .spare_threads = 256};
    for (RunResult run : {run_that_exited(1), run_killed_by(SIGSEGV), run_killed_by(SIGXFSZ)}) {
        run.cpu = 6s;
        EXPECT_EQ(blamed_flag(run, roomy), "");
    }
}

TEST(InheritedLimits, ASmallStackExplainsOnlyItsOverflow) {
    const HardLimits limits{.stack = 8 * one_mebibyte};
    EXPECT_EQ(blamed_flag(run_killed_by(SIGSEGV), limits), "-s");
    EXPECT_EQ(blamed_flag(run_that_exited(128 + SIGSEGV), limits), "-s");
    EXPECT_EQ(blamed_flag(run_that_exited(1), limits), "");
    RunResult aborted = run_killed_by(SIGABRT);
    EXPECT_EQ(blamed_flag(aborted, limits), "");
    aborted.error_head = "thread 'main' has overflowed its stack";
    EXPECT_EQ(blamed_flag(aborted, limits), "-s");
}

TEST(InheritedLimits, ASmallFileSizeExplainsItsSignalOrAFailedExit) {
    const HardLimits limits{.file_size = one_mebibyte};
    EXPECT_EQ(blamed_flag(run_killed_by(SIGXFSZ), limits), "-f");
    EXPECT_EQ(blamed_flag(run_that_exited(1), limits), "-f");
    EXPECT_EQ(blamed_flag(run_killed_by(SIGSEGV), limits), "");
}

TEST(InheritedLimits, ACpuLimitExplainsOnlyARunThatReachedIt) {
    RunResult run = run_killed_by(SIGKILL);
    EXPECT_EQ(blamed_flag(run, {.cpu_seconds = 2}), "");
    run.cpu = 1995ms;
    EXPECT_EQ(blamed_flag(run, {.cpu_seconds = 2}), "-t");
}

TEST(InheritedLimits, ARefusalExplainsACrashButNoDivisionByZero) {
    const std::vector<std::pair<HardLimits, std::string>> table{
        {{.address_space = 4096 * one_mebibyte}, "-v"},
        {{.data = 4096 * one_mebibyte}, "-d"},
        {{.open_files = 64}, "-n"},
        {{.spare_threads = 10}, "-u"}};
    for (const auto& [limits, flag] : table) {
        EXPECT_EQ(blamed_flag(run_that_exited(1), limits), flag);
        EXPECT_EQ(blamed_flag(run_killed_by(SIGABRT), limits), flag);
        EXPECT_EQ(blamed_flag(run_killed_by(SIGFPE), limits), "");
    }
}

/// For a child of the test, since a hard limit cannot be raised again.
[[noreturn]] void print_blame_under_a_small_file_size() {
    const rlimit limit{.rlim_cur = one_mebibyte, .rlim_max = one_mebibyte};
    ::setrlimit(RLIMIT_FSIZE, &limit);
    RunResult run;
    {
        const TemporaryFolder scratch(folder_for_tests());
        run = Sandbox(Tier::off, scratch.path()).run(shell_command("exec head -c 2000000 /dev/zero >f"), {});
    }
    write_all(STDERR_FILENO, "blames " + ulimit_flag(run.inherited_limit));
    ::_exit(0);
}

TEST(InheritedLimits, ARealRunNamesTheLimit) {
    EXPECT_EXIT(print_blame_under_a_small_file_size(), testing::ExitedWithCode(0), "blames -f");
}

}  // namespace
}  // namespace judge
