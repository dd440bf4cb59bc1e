#include "base/units.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Units, NeedAUnit) {
    EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
    EXPECT_EQ(parse_bytes("64 MB"), mebibytes(64));
    for (const char* wrong : {"1", "-1s", "s", "nans", "1e99s", "0s", "1 parsec"}) {
        EXPECT_FALSE(parse_duration(wrong) || parse_bytes(wrong)) << wrong;
    }
}

TEST(Units, HaveBounds) {
    EXPECT_EQ(parse_duration("24h"), 24h);
    EXPECT_FALSE(parse_duration("1441 min"));
    EXPECT_EQ(parse_bytes("4096G"), mebibytes(4096 * 1024));
    EXPECT_FALSE(parse_bytes("4097G"));
    EXPECT_FALSE(parse_bytes("0.5b"));
}

TEST(Units, AreRoundedForPeople) {
    EXPECT_EQ(to_string(Duration(440)), "0.4 ms");
    EXPECT_EQ(to_string(Duration(12'340)), "12.3 ms");
    EXPECT_EQ(to_string(Duration(999'600)), "1 s");
    EXPECT_EQ(to_string(Duration(1254ms)), "1.25 s");
    EXPECT_EQ(to_string(Bytes{1023}), "1023 B");
    EXPECT_EQ(to_string(kibibytes(1536)), "1.5 MiB");
    EXPECT_EQ(to_string(mebibytes(2048)), "2 GiB");
}

}  // namespace
}  // namespace judge
