#include "sandbox/relay.hpp"

#include <gtest/gtest.h>

#include <random>

namespace judge {
namespace {

TEST(Backlogs, BehaveAsAPlainString) {
    std::mt19937 random(1);
    Backlog backlog;
    std::string plain;
    for (int step = 0; step < 2000; ++step) {
        const std::string more = std::to_string(random());
        backlog.add(more);
        plain += more;
        const size_t delivered = std::min<size_t>(random() % 19, plain.size());
        backlog.remove(delivered);
        plain.erase(0, delivered);
        ASSERT_EQ(backlog.bytes(), plain);
    }
}

}  // namespace
}  // namespace judge
