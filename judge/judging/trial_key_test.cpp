#include <gtest/gtest.h>

#include "base/key_testing.hpp"
#include "judging/trial.hpp"

namespace judge {
namespace {

TEST(TrialKey, ChangesWithEveryField) {
    EXPECT_EQ(flaws_of_keys(change_each_field(Trial())), "");
}

}  // namespace
}  // namespace judge
