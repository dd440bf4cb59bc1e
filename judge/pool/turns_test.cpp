#include "pool/turns.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <thread>

#include "pool/pool.hpp"

namespace judge {
namespace {

TEST(Turns, ManyMayWorkSideBySide) {
    constexpr size_t threads = 3;
    Turns turns;
    std::latch all_in_their_turn(threads);
    run_in_parallel(threads, threads, [&](size_t /*thread*/, size_t /*index*/) {
        const auto turn = turns.beside_others();
        all_in_their_turn.arrive_and_wait();
        EXPECT_TRUE(turn.owns_lock());
    });
}

TEST(Turns, WhoeverIsAloneMeetsNobody) {
    Turns turns;
    std::atomic<int> working = 0;
    int lone_turns = 0;
    run_in_parallel(200, 4, [&](size_t /*thread*/, size_t index) {
        if (index % 5 == 0) {
            const auto turn = turns.alone();
            ++lone_turns;
            std::this_thread::yield();
            EXPECT_EQ(working, 0);
        } else {
            const auto turn = turns.beside_others();
            ++working;
            EXPECT_LE(lone_turns, 40);
            std::this_thread::yield();
            --working;
        }
    });
    EXPECT_EQ(lone_turns, 40);
}

}  // namespace
}  // namespace judge
