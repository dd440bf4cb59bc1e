#include "toolchain/precompiled.hpp"

#include <gtest/gtest.h>

#include "toolchain/testing.hpp"

namespace judge {
namespace {

TEST_F(Gathering, LeadingIncludesEndAtTheFirstThingThatCouldChangeThem) {
    const auto of = [&](const std::string& text) { return leading_includes(gather({{"a.cpp", text}})); };
    const std::string map = "#include <map>\n";
    EXPECT_EQ(of("// Mine\n#include<map>\n#include <set>\nint x;\n#include <list>\n"),
              map + "#include <set>\n");
    EXPECT_EQ(of("#include <bits/stdc++.h>\n" + map), "#include <bits/stdc++.h>\n");
    EXPECT_EQ(of(map + "#include <stdio.h>\n#include <set>\n"), map);
    EXPECT_EQ(of("#define _GLIBCXX_DEBUG\n" + map), "");
    EXPECT_EQ(of("#include \"map\"\n"), "");
}

TEST_F(Gathering, OnlyOneUnitOfCppWithNoHeadersHasLeadingIncludes) {
    const std::string map = "#include <map>\n";
    EXPECT_EQ(leading_includes(gather({{"a.c", map}})), "");
    EXPECT_EQ(leading_includes(gather({{"a.cpp", map}, {"b.cpp", ""}})), "");
    EXPECT_EQ(leading_includes(gather({{"a.cpp", map}, {"a.h", ""}})), "");
    EXPECT_EQ(leading_includes(gather({{"a.cpp", map}, {"map", ""}})), "");
}

class Precompiling : public Building {
protected:
    static Texts using_map(const std::string& rest) { return {{"a.cpp", "#include <map>\n" + rest}}; }
    static bool is_for_header(const Execution& execution) {
        return execution.files.at(0).name == precompiled_header;
    }

    void expect_many() { toolchain->expect(describe(using_map("")), 5); }

    /// A word for each run of the compiler so far.
    std::string history() const {
        std::vector<std::string> words;
        for (const Execution& execution : script.executions()) {
            const char* use = execution.program ? "with" : "plain";
            words.emplace_back(is_for_header(execution) ? "header" : use);
        }
        return join(words, " ");
    }
};

TEST_F(Precompiling, IsNotWorthItForAFewPrograms) {
    toolchain->expect(describe(using_map("")), 4);
    build(using_map("int a;"));
    EXPECT_EQ(history(), "plain");
}

TEST_F(Precompiling, IsDoneOnceAndKept) {
    expect_many();
    build(using_map("int a;"));
    build(using_map("int b;"));
    restart();
    build(using_map("int c;"));
    EXPECT_EQ(history(), "header with with with");
    EXPECT_TRUE(join(script.executions().back().command, " ").ends_with("-include {folder}/leading.h"));
}

TEST_F(Precompiling, ServesNoOtherIncludesOrFlags) {
    expect_many();
    build(using_map("int a;"));
    build(using_map("#include <set>\n"));
    problem.building.languages["cpp"].flags = {"-O0"};
    build(using_map("int a;"));
    EXPECT_EQ(history(), "header with plain plain");
}

TEST_F(Precompiling, IsGivenUpIfItFails) {
    on_compiler = [](const Execution& execution) {
        return is_for_header(execution) ? exiting(1) : compiled();
    };
    expect_many();
    EXPECT_TRUE(build(using_map("int a;")).succeeded());
    EXPECT_TRUE(build(using_map("int b;")).succeeded());
    EXPECT_EQ(history(), "header plain plain");
}

TEST_F(Precompiling, NeverCausesACompileError) {
    on_compiler = [](const Execution& execution) {
        return execution.program ? exiting(1, "cc1plus: error: leading.h.gch: not a PCH file") : compiled();
    };
    expect_many();
    EXPECT_TRUE(build(using_map("int a;")).succeeded());
    EXPECT_EQ(history(), "header with plain");
}

}  // namespace
}  // namespace judge
