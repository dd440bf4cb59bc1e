#include "base/hash.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Hash, IsSha256HoweverTheBytesArrive) {
    const std::string of_abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    EXPECT_EQ(Hasher().bytes("abc").hex(), of_abc);
    EXPECT_EQ(Hasher().bytes("a").bytes("").bytes("bc").hex(), of_abc);
}

TEST(Hash, KeepsFieldsApart) {
    EXPECT_NE(Hasher().field("ab").field("c").hex(), Hasher().field("a").field("bc").hex());
    EXPECT_NE(Hasher().field("").hex(), Hasher().hex());
}

TEST(Hash, RandomDigitsLookLikeADigest) {
    const std::string digits = random_hex();
    EXPECT_EQ(digits.size(), digest_length);
    EXPECT_EQ(digits.find_first_not_of("0123456789abcdef"), std::string::npos);
    EXPECT_NE(digits, random_hex());
}

}  // namespace
}  // namespace judge
