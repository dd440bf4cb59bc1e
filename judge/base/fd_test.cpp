#include "base/fd.hpp"

#include <gtest/gtest.h>

#include <fcntl.h>

namespace judge {
namespace {

bool is_open_descriptor(int descriptor) {
    return ::fcntl(descriptor, F_GETFD) != -1;
}

TEST(Fd, ClosesWhatItGivesUp) {
    Fd kept(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    const int first = kept.get();
    int second = -1;
    {
        Fd other(::open("/dev/null", O_RDONLY | O_CLOEXEC));
        second = other.get();
        kept = std::move(other);
    }
    EXPECT_FALSE(is_open_descriptor(first));
    EXPECT_TRUE(is_open_descriptor(second));
    kept.close();
    EXPECT_FALSE(kept);
    EXPECT_FALSE(is_open_descriptor(second));
}

}  // namespace
}  // namespace judge
