#include "base/encoding.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"

namespace judge {
namespace {

TEST(Encoding, ConvertsOrSaysNo) {
    EXPECT_EQ(convert_encoding("中", "UTF-8", "GBK"), "\xD6\xD0");
    EXPECT_FALSE(convert_encoding("中", "UTF-8", "windows-1252"));
    EXPECT_THROW(convert_encoding("a", "no-such-encoding", "UTF-8"), UserError);
}

TEST(Encoding, IsNeverGuessed) {
    EXPECT_EQ(decode_text("中", "GBK", "a name"), "中");
    EXPECT_EQ(decode_text("\xD6\xD0", "GBK", "a name"), "中");
    EXPECT_THROW(decode_text("\xD6\xD0", "", "a name"), UserError);
    EXPECT_THROW(decode_text("\xD6", "GBK", "a name"), UserError);
}

TEST(Encoding, MakesNamesComparable) {
    EXPECT_EQ(composed("e\u0301"), "\u00e9");
    EXPECT_EQ(folded("Élève_Numéro 1, 中"), "elevenumero1中");
}

}  // namespace
}  // namespace judge
