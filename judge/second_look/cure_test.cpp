#include "second_look/cure.hpp"

#include <gtest/gtest.h>

#include "second_look/testing.hpp"

namespace judge {
namespace {

TEST(Cure, RewritesACopyOfTheCodeAndNoData) {
    const Variant original{program_of({{"a.c", Blob("old")}, {"a.h", Blob("old")}, {"a.txt", Blob("old")}})};
    const Variant copy = cured(original, {.rewrites = {{Pattern("o(ld)"), "go\\1"}}});
    EXPECT_EQ(text_of(original), "old");
    EXPECT_EQ(text_of(copy), "gold");
    EXPECT_EQ(copy.sources.find("a.h")->content.text(), "gold");
    EXPECT_EQ(copy.sources.find("a.txt")->content.text(), "old");
}

TEST(Cure, ConvertsOnlyWhatIsInTheEncoding) {
    const auto converted = [](const char* text) {
        return text_of(cured({program_of("a.py", text)}, {.encoding = "GB18030"}));
    };
    EXPECT_EQ(converted("# \xD6\xD0"), "# 中");
    EXPECT_EQ(converted("# 中文"), "# 中文");
    EXPECT_EQ(converted("# \xFF"), "# \xFF");
}

TEST(Cure, GivesEachIncludeItsRealName) {
    const auto respelt = [](const std::string& name) {
        const Sources sources = program_of(
            {{"src/a.c", Blob("#include " + name + "\n")}, {"src/List.h", {}}, {"lib/tree.h", {}}});
        return std::string(trim(text_of(cured({sources}, {.respells_includes = true})).substr(9)));
    };
    EXPECT_EQ(respelt(R"("list.h")"), R"("List.h")");
    EXPECT_EQ(respelt(R"("List.h")"), R"("List.h")");
    EXPECT_EQ(respelt(R"("..\Lib\Tree.h")"), R"("../lib/tree.h")");
    EXPECT_TRUE(contains(respelt("<STDIO.H>"), "stdio.h"));
}

TEST(Cure, PutsItsHeadersAfterTheStudentsOwn) {
    const Sources sources = program_of({{"a.c", Blob("int main() {}")}, {"pch.h", Blob("own")}});
    const Sources with = cured({sources}, {.headers = {{"pch.h", Blob("added")}}}).sources;
    EXPECT_EQ(with.find("pch.h")->content.text(), "own");
    ASSERT_EQ(with.include_folders.size(), sources.include_folders.size() + 1);
    EXPECT_NE(with.find(with.include_folders.back() + "/pch.h"), nullptr);
}

TEST(Cure, StartsAJavaProgramThroughItsLauncher) {
    const Cure cure{.launcher = "start {main}"};
    const Sources sources =
        cured({program_of("A.java", "class A { public static void main(String[] a) {} }")}, cure).sources;
    EXPECT_EQ(sources.main, "SecondLook");
    EXPECT_EQ(sources.find(sources.units.back())->content.text(), "start A");
    EXPECT_EQ(cured({program_of("A.java", "class A {}")}, cure).sources.main, "");
}

TEST(Cure, AddsToEarlierCures) {
    Variant variant{program_of("a.c", "int main() {}")};
    variant = cured(variant, {.flags = {"-a"}, .leniency = {.any_exit_code = true, .processes = 9}});
    variant = cured(variant, {.flags = {"-b"}, .leniency = {.appended_input = "\n", .dropped_output = "x"}});
    EXPECT_EQ(join(variant.sources.extra_flags, " "), "-a -b");
    EXPECT_EQ(key_of(variant.leniency), key_of(Leniency{true, "\n", "x", 9}));
}

}  // namespace
}  // namespace judge
