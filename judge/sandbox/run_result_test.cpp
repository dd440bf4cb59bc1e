#include <sys/syscall.h>

#include <csignal>

#include "sandbox/testing.hpp"

namespace judge {
namespace {

TEST(RunResults, AnExitHasACodeAndNoSignal) {
    const RunResult run = run_that_exited(3);
    EXPECT_EQ(run.exit_code(), 3);
    EXPECT_EQ(run.signal(), 0);
    EXPECT_EQ(run.describe_end({}), "exit code 3");
}

TEST(RunResults, ASignalIsNamedAndExplained) {
    EXPECT_EQ(run_killed_by(SIGSEGV).exit_code(), std::nullopt);
    const std::vector<std::pair<int, std::string>> starts{{SIGSEGV, "killed by SIGSEGV (segmentation fault"},
                                                          {SIGFPE, "killed by SIGFPE (arithmetic error"},
                                                          {SIGABRT, "killed by SIGABRT (aborted"},
                                                          {SIGILL, "killed by SIGILL (illegal instruction"},
                                                          {SIGSYS, "killed by SIGSYS (the sandbox refused"},
                                                          {SIGTERM, "killed by SIGTERM (Terminated)"},
                                                          {40, "killed by SIG40 (a real-time signal)"}};
    for (const auto& [signal, start] : starts) {
        EXPECT_EQ(run_killed_by(signal).describe_end({}).substr(0, start.size()), start);
    }
    EXPECT_EQ(signal_name(SIGSEGV), "SEGV");
    EXPECT_EQ(signal_name(40), "40");
}

TEST(RunResults, TheSandboxsOwnKillIsNoSignal) {
    const std::vector<std::pair<Stop, std::string>> endings{
        {Stop::cpu, "of CPU time"},         {Stop::wall, "of CPU time"},
        {Stop::memory, "of memory"},        {Stop::scratch, "4096 files to its folder"},
        {Stop::output, "the output limit"}, {Stop::requested, "was stopped"}};
    for (const auto& [stop, ending] : endings) {
        RunResult run = run_killed_by(SIGKILL);
        run.stop = stop;
        EXPECT_EQ(run.signal(), 0);
        EXPECT_TRUE(run.describe_end({}).ends_with(ending)) << run.describe_end({});
    }
}

TEST(RunResults, AProgramThatDidNotStartHasNoExitCode) {
    RunResult run = run_that_exited(127);
    run.exec_error = ENOENT;
    EXPECT_EQ(run.exit_code(), std::nullopt);
    EXPECT_EQ(run.describe_end({}), "could not start: No such file or directory");
}

TEST(RunResults, ARefusedCallIsNamed) {
    const auto name_of = [](int number) {
        RunResult run;
        run.refused_call = number;
        return run.refused_call_name();
    };
    EXPECT_EQ(name_of(-1), "");
    EXPECT_EQ(name_of(SYS_socket), "socket");
    EXPECT_EQ(name_of(SYS_clone), "clone (fork, or too many threads)");
    EXPECT_EQ(name_of(9999), "number 9999");
}

}  // namespace
}  // namespace judge
