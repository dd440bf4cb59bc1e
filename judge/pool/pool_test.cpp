#include "pool/pool.hpp"

#include <gtest/gtest.h>

#include <unistd.h>

#include <csignal>
#include <latch>
#include <numeric>
#include <thread>

#include "base/interrupt.hpp"

namespace judge {
namespace {

// Plain variables are shared on purpose: ThreadSanitizer then checks what the pool promises.

TEST(Pool, RunsEachTaskOnce) {
    for (const size_t threads : {0U, 1U, 4U, 40U}) {
        std::vector<int> runs(30);
        run_in_parallel(runs.size(), threads, [&](size_t /*thread*/, size_t index) { ++runs.at(index); });
        EXPECT_EQ(runs, std::vector(30, 1)) << threads;
    }
    run_in_parallel(0, 4, [](size_t /*thread*/, size_t /*index*/) { ADD_FAILURE(); });
}

TEST(Pool, OneThreadGoesInOrder) {
    std::vector<size_t> order;
    run_in_parallel(4, 1, [&](size_t /*thread*/, size_t index) { order.push_back(index); });
    EXPECT_EQ(order, (std::vector<size_t>{0, 1, 2, 3}));
}

TEST(Pool, TasksThatRunAtOnceHaveThreadsOfTheirOwn) {
    constexpr size_t threads = 4;
    std::latch all_running(threads);
    std::vector<std::thread::id> ids(threads);
    run_in_parallel(threads, threads, [&](size_t thread, size_t /*index*/) {
        ids.at(thread) = std::this_thread::get_id();
        all_running.arrive_and_wait();
    });
    EXPECT_EQ(ids[0], std::this_thread::get_id());
    for (const std::thread::id id : ids) EXPECT_NE(id, std::thread::id());
}

TEST(Pool, ReportsProgressOneCallAtATime) {
    constexpr size_t threads = 4;
    std::latch all_running(threads);
    const auto task = [&](size_t /*thread*/, size_t index) {
        if (index < threads) all_running.arrive_and_wait();
    };
    std::vector<size_t> reported;
    run_in_parallel(200, threads, task, [&](size_t done) { reported.push_back(done); });

    std::vector<size_t> expected(200);
    std::iota(expected.begin(), expected.end(), 1);
    EXPECT_EQ(reported, expected);
}

TEST(Pool, StartsNothingAfterAFailure) {
    size_t started = 0;
    const auto task = [&](size_t /*thread*/, size_t index) {
        ++started;
        if (index == 2) throw std::runtime_error("third");
    };
    EXPECT_THROW(run_in_parallel(10, 1, task), std::runtime_error);
    EXPECT_EQ(started, 3U);
}

/// The index whose failure is rethrown, when two tasks fail and `first` does so before the other.
std::string rethrown_of_two(size_t first) {
    std::latch both_running(2);
    std::latch one_has_ended(1);
    const auto task = [&](size_t /*thread*/, size_t index) {
        both_running.arrive_and_wait();
        if (index != first) one_has_ended.wait();
        throw std::runtime_error(std::to_string(index));
    };
    const auto on_done = [&](size_t done) {
        if (done == 1) one_has_ended.count_down();
    };
    try {
        run_in_parallel(2, 2, task, on_done);
    } catch (const std::runtime_error& failure) {
        return failure.what();
    }
    return "none";
}

TEST(Pool, RethrowsTheFailureOfTheLowestIndex) {
    EXPECT_EQ(rethrown_of_two(0), "0");
    EXPECT_EQ(rethrown_of_two(1), "0");
}

TEST(PoolDeathTest, CtrlCStopsItAndOutranksAFailure) {
    const auto interrupt_second_task = [] {
        watch_signals();
        int started = 0;
        try {
            run_in_parallel(10, 1, [&](size_t /*thread*/, size_t index) {
                ++started;
                if (index != 1) return;
                std::raise(SIGTERM);
                throw std::runtime_error("a consequence");
            });
        } catch (const Interrupted&) {
            ::_exit(started);
        }
    };
    EXPECT_EXIT(interrupt_second_task(), testing::ExitedWithCode(2), "");
}

TEST(Pool, CountsOnlyCoresThatExist) {
    EXPECT_GE(usable_cores(), 1U);
    EXPECT_LE(usable_cores(), static_cast<size_t>(::sysconf(_SC_NPROCESSORS_CONF)));
}

}  // namespace
}  // namespace judge
