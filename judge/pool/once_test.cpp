#include "pool/once.hpp"

#include <gtest/gtest.h>

#include <latch>

#include "pool/pool.hpp"

namespace judge {
namespace {

TEST(OnceEach, MakesEachValueOnceForAllThreads) {
    constexpr size_t names = 3;
    constexpr size_t threads = 4;
    OnceEach<size_t, size_t> squares;
    std::vector<int> made(names);
    std::latch all_running(threads);
    run_in_parallel(threads, threads, [&](size_t /*thread*/, size_t /*index*/) {
        all_running.arrive_and_wait();
        for (size_t name = 0; name < names; ++name) {
            const auto make = [&] {
                ++made[name];
                return name * name;
            };
            EXPECT_EQ(squares.get(name, make), name * name);
        }
    });
    EXPECT_EQ(made, std::vector(names, 1));
}

TEST(OnceEach, MakesDifferentValuesAtOnce) {
    OnceEach<size_t, size_t> values;
    std::latch both_making(2);
    run_in_parallel(2, 2, [&](size_t /*thread*/, size_t name) {
        const auto make = [&] {
            both_making.arrive_and_wait();
            return name;
        };
        EXPECT_EQ(values.get(name, make), name);
    });
}

TEST(OnceEach, KeepsNoFailure) {
    OnceEach<int, int> values;
    EXPECT_THROW(values.get(1, []() -> int { throw std::runtime_error("full disk"); }), std::runtime_error);
    EXPECT_EQ(values.get(1, [] { return 7; }), 7);
}

TEST(OnceEach, AValueStaysWhereItIs) {
    OnceEach<int, int> values;
    const int* first = &values.get(0, [] { return 7; });
    for (int name = 1; name < 100; ++name) values.get(name, [] { return 0; });
    EXPECT_EQ(&values.get(0, [] { return 8; }), first);
    EXPECT_EQ(*first, 7);
}

}  // namespace
}  // namespace judge
