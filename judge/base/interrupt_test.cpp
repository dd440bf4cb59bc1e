#include "base/interrupt.hpp"

#include <gtest/gtest.h>

#include <poll.h>
#include <unistd.h>

#include <csignal>

namespace judge {
namespace {

// Handlers belong to the whole process, so each test runs in a child that signals itself.

/// The signal that throw_if_interrupted() reports after this one, or 0.
int interruption_after(int signal) {
    watch_signals();
    std::raise(signal);
    try {
        throw_if_interrupted();
    } catch (const Interrupted& interrupted) {
        pollfd wake{interrupt_descriptor(), POLLIN, 0};
        return ::poll(&wake, 1, 0) == 1 ? interrupted.signal : -1;
    }
    return 0;
}

TEST(InterruptDeathTest, BecomesAnException) {
    EXPECT_EXIT(::_exit(interruption_after(SIGTERM)), testing::ExitedWithCode(SIGTERM), "");
    EXPECT_EXIT(::_exit(interruption_after(SIGPIPE)), testing::ExitedWithCode(0), "");
}

TEST(InterruptDeathTest, ASecondOneEndsTheProcess) {
    const auto interrupt_twice = [] {
        interruption_after(SIGINT);
        std::raise(SIGINT);
    };
    EXPECT_EXIT(interrupt_twice(), testing::KilledBySignal(SIGINT), "");
}

TEST(InterruptDeathTest, RespectsNohup) {
    const auto hang_up = [] {
        std::signal(SIGHUP, SIG_IGN);
        ::_exit(interruption_after(SIGHUP));
    };
    EXPECT_EXIT(hang_up(), testing::ExitedWithCode(0), "");
}

TEST(InterruptDeathTest, CountsResumes) {
    const auto resume = [] {
        interruption_after(SIGCONT);
        ::_exit(resume_count());
    };
    EXPECT_EXIT(resume(), testing::ExitedWithCode(1), "");
}

}  // namespace
}  // namespace judge
