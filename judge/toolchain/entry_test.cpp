#include "toolchain/entry.hpp"

#include <gtest/gtest.h>

#include "toolchain/testing.hpp"

namespace judge {
namespace {

using Entries = Gathering;

TEST_F(Entries, DefiningMainOutranksBeingCalledMain) {
    EXPECT_EQ(gather({{"main.c", "// int main() {}"}, {"z.c", "int main() {}"}}).main, "z.c");
    EXPECT_EQ(gather({{"Main.java", "class Main {}"},
                      {"Z.java", "class Z { public static void main(String[] a) {} }"}})
                  .main,
              "Z");
}

TEST_F(Entries, FollowConventions) {
    EXPECT_EQ(gather({{"a.py", ""}, {"Main.py", ""}}).main, "Main.py");
    EXPECT_EQ(gather({{"a.js", ""}, {"index.js", ""}}).main, "index.js");
    EXPECT_EQ(gather({{"__init__.py", ""}, {"test_z.py", "import z"}, {"z.py", ""}}).main, "z.py");
    EXPECT_EQ(gather({{"lab/a.py", ""}, {"lab/z.py", "import a"}}).main, "lab/z.py");
}

TEST_F(Entries, AreNeverGuessedButInCWhereTheLinkerDecides) {
    EXPECT_THROW(gather({{"a.py", ""}, {"b.py", ""}}), UserError);
    EXPECT_EQ(gather({{"a.c", ""}, {"b.c", ""}}).units.size(), 2U);
    EXPECT_THROW(choose_entry({.language = built_in_table().named("c")}, "it"), UserError);
}

}  // namespace
}  // namespace judge
