#include "toolchain/program.hpp"

#include <gtest/gtest.h>

#include "toolchain/testing.hpp"

namespace judge {
namespace {

class Programs : public Building {
protected:
    std::string compile_command(const Texts& texts, Flavor flavor = Flavor::normal) {
        return join(describe(texts, flavor).build->command, " ");
    }
};

TEST_F(Programs, AreCompiledWithTheProblemsFlags) {
    problem.building.languages["c"].flags = {"-O0"};
    EXPECT_EQ(compile_command({{"-a.c", ""}, {"b.c", ""}, {"lib/b.h", ""}}),
              "{tool} -Wuninitialized -Wreturn-type -O0 -Ilib -o program ./-a.c b.c -lm");
    EXPECT_TRUE(contains(compile_command({{"a.c", ""}}, Flavor::sanitized), "-O0 -O1 -g -fsanitize="));
}

TEST_F(Programs, GetNoExtraWarningsWhereThoseWouldBeErrors) {
    problem.building.languages["c"].flags = {"-Werror"};
    EXPECT_EQ(compile_command({{"a.c", ""}}), "{tool} -Werror -o program a.c -lm");
}

TEST_F(Programs, InJavaMayHaveALegacyEncoding) {
    EXPECT_TRUE(contains(compile_command({{"A.java", "// é"}}), "-encoding UTF-8"));
    EXPECT_TRUE(contains(compile_command({{"A.java", "// \xE9"}}), "-encoding ISO-8859-1"));
}

TEST_F(Programs, MayHaveBracesInTheirNames) {
    EXPECT_EQ(describe({{"{flags}.py", ""}}).command.back(), "{folder}/{flags}.py");
}

TEST_F(Programs, RunWithTheirLanguagesAllowances) {
    problem.building.languages["java"].time_multiplier = 2;
    const Program program = describe({{"A.java", "class A { public static void main(String[] a) {} }"}});
    const Execution run =
        program.execution({.time = 1s, .memory = mebibytes(2000), .output = Bytes{9}}, {"x"});
    EXPECT_EQ(run.program.value().key(), program.build.key());
    EXPECT_EQ(run.resources.cpu, 2s);
    EXPECT_EQ(run.resources.wall, 5s);
    EXPECT_EQ(run.resources.memory, mebibytes(2064));
    EXPECT_EQ(run.output_limit.count, 9U);
    EXPECT_EQ(join(run.arguments, " "), "x");
    EXPECT_TRUE(contains(join(run.command, " "), "-Xmx2000m -Xss1024m"));
    EXPECT_TRUE(contains(join(program.execution({.memory = mebibytes(1)}).command, " "), "-Xmx8m"));
}

TEST_F(Programs, MayStartOthersOnlyAsScriptsOrTools) {
    const auto processes_of = [&](const Texts& texts) { return describe(texts).adjusted({}).processes; };
    EXPECT_EQ(processes_of({{"a", "\177ELF"}}), 1);
    EXPECT_GT(processes_of({{"a", "#!/bin/cat\n"}}), 1);

    const Resources of_tool = describe({{"a.c", ""}}).as_tool(7s).resources;
    EXPECT_GT(of_tool.processes, 1);
    EXPECT_EQ(of_tool.cpu, 7s);
    EXPECT_EQ(of_tool.wall, 7s);
}

TEST_F(Programs, HaveTraitsByTheirCodeAndNotByTheirComments) {
    const ProgramTraits used = describe({{"a.c", R"(int main() { freopen(); printf("%I64d"); })"}}).traits;
    EXPECT_TRUE(used.reopens_streams && used.has_windows_format);
    const ProgramTraits mentioned = describe({{"a.c", R"(// freopen(); printf("%I64d");)"}}).traits;
    EXPECT_FALSE(mentioned.reopens_streams || mentioned.has_windows_format || mentioned.came_built);
    EXPECT_TRUE(describe({{"a", "\177ELF"}}).traits.came_built);
}

}  // namespace
}  // namespace judge
