#include "base/error.hpp"

#include <gtest/gtest.h>

#include <cerrno>

namespace judge {
namespace {

TEST(Error, SaysWhereWhatAndHow) {
    EXPECT_STREQ(UserError(Diagnostics{{"a.yaml", 3, "wrong", "mend it"}, {"b.yaml", 0, "empty", ""}}).what(),
                 "a.yaml:3: wrong\n  hint: mend it\nb.yaml: empty");
    EXPECT_STREQ(UserError("wrong").what(), "wrong");
}

TEST(Error, PutsErrnoInWords) {
    try {
        errno = ENOENT;
        throw_errno("read x");
    } catch (const Fault& fault) {
        EXPECT_STREQ(fault.what(), "cannot read x: No such file or directory");
    }
}

TEST(Error, SuggestsOnlyWhatIsNear) {
    EXPECT_EQ(suggest("Tmie", {"memory", "time"}), "did you mean 'time'?");
    EXPECT_EQ(suggest("colour", {"input", "time"}), "known here: input, time");
    EXPECT_EQ(suggest("colour", {}), "");
}

}  // namespace
}  // namespace judge
