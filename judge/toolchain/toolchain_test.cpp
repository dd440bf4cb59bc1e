#include "toolchain/toolchain.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "pool/pool.hpp"
#include "toolchain/testing.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

const Texts right_c{{"a.c", "int main() {}"}};
const Texts wrong_c{{"a.c", "wrong"}};

TEST_F(Building, DescribingRunsNothing) {
    const Program program = describe(right_c);
    EXPECT_EQ(compiler_runs(), 0U);
    EXPECT_FALSE(store.has_build(program.build.key()));
}

TEST_F(Building, TheCompilerGetsTheBuildAndWhatItMakesIsKept) {
    const Program program = describe(right_c);
    EXPECT_TRUE(toolchain->build(program, runner).succeeded());
    EXPECT_EQ(key_of(script.executions().at(0)), key_of(compiler_run(*program.build)));
    EXPECT_EQ(read_file(store.build_folder(program.build.key()) / "program"), "code");

    build(right_c);
    restart();
    EXPECT_TRUE(build(right_c).succeeded());
    EXPECT_EQ(compiler_runs(), 1U);
}

TEST_F(Building, ThreadsShareOneCompilation) {
    run_in_parallel(8, 4,
                    [&](size_t /*thread*/, size_t /*index*/) { EXPECT_TRUE(build(right_c).succeeded()); });
    EXPECT_EQ(compiler_runs(), 1U);
}

TEST_F(Building, IsDoneAgainWhenAnythingThatDecidesItChanges) {
    build(right_c);
    build({{"a.c", "int main() { return 0; }"}});
    EXPECT_EQ(compiler_runs(), 2U);

    problem.building.languages["c"].flags = {"-O0"};
    build(right_c);
    EXPECT_EQ(compiler_runs(), 3U);

    installation.identity = "2";
    restart();
    build(right_c);
    EXPECT_EQ(compiler_runs(), 4U);

    restart(Tier::landlock);
    build(right_c);
    EXPECT_EQ(compiler_runs(), 5U);
}

TEST_F(Building, ADamagedBuildIsMadeAgain) {
    build(right_c);
    const fs::path file = store.build_folder(describe(right_c).build.key()) / "program";
    write_file(file, "");
    restart();
    EXPECT_TRUE(build(right_c).succeeded());
    EXPECT_EQ(read_file(file), "code");
}

TEST_F(Building, AScriptNeedsNoCompiler) {
    const Program program = describe({{"a.sh", "echo 1\r\n"}});
    EXPECT_TRUE(toolchain->build(program, runner).succeeded());
    EXPECT_EQ(compiler_runs(), 0U);
    EXPECT_EQ(read_file(store.build_folder(program.build.key()) / "a.sh"), "echo 1\n");
}

TEST_F(Building, HintsFromWarningsAreTheSameFromTheCache) {
    on_compiler = [](const Execution&) {
        return compiled("a.c:1:2: warning: x is unset [-Wuninitialized]\n");
    };
    const std::vector<Hint> hints = build(right_c).hints;
    EXPECT_EQ(hints.size(), 1U);
    restart();
    EXPECT_TRUE(build(right_c).hints == hints);
    EXPECT_EQ(compiler_runs(), 1U);
}

TEST_F(Building, ASourceCannotSupplyTheCompilersMessages) {
    on_compiler = [](const Execution& execution) { return Outcome{{}, execution.files}; };
    const Texts texts{right_c[0], {".messages", "a.c:1:2: warning: forged [-Wuninitialized]\n"}};
    build(texts);
    restart();
    EXPECT_TRUE(build(texts).hints.empty());
}

TEST_F(Building, ACompileErrorIsNotKeptForTheNextJudge) {
    fail_wrong_sources_with(exiting(1, "a.c:1: error: no\n"));
    EXPECT_EQ(in_words(build(wrong_c).error), "a.c:1: error: no");
    const size_t runs = compiler_runs();
    EXPECT_FALSE(build(wrong_c).succeeded());
    EXPECT_EQ(compiler_runs(), runs);

    // The library that it lacked has been installed.
    fail_wrong_sources_with(compiled());
    restart();
    EXPECT_TRUE(build(wrong_c).succeeded());
}

TEST_F(Building, AFaultIsNotKeptAtAll) {
    fail_wrong_sources_with(killed_by(SIGKILL));
    EXPECT_THROW(build(wrong_c), Fault);
    fail_wrong_sources_with(compiled());
    EXPECT_TRUE(build(wrong_c).succeeded());
}

TEST_F(Building, ACompilerThatFailsOnEverythingIsAFault) {
    for (const char* complaint :
         {"ld: cannot find crt1.o", "sample.c:1: fatal error: stdio.h: No such file"}) {
        on_compiler = [&](const Execution&) { return exiting(1, complaint); };
        restart();
        EXPECT_THROW(build(right_c), Fault) << complaint;
    }
}

TEST_F(Building, ACompilerThatHasBrokenSinceItLastWorkedIsAFault) {
    fail_wrong_sources_with(exiting(1, "a.c:1: error: no\n"));
    build(wrong_c);

    on_compiler = [](const Execution&) { return exiting(1, "ld: cannot find crt1.o"); };
    restart();
    EXPECT_THROW(build(right_c), Fault);
}

TEST_F(Building, FlagsThatTheCompilerRefusesAreAFaultButStrictOnesAreNot) {
    std::string complaint = "gcc: error: unrecognized option";
    problem.building.languages["c"].flags = {"-Wodd"};
    on_compiler = [&](const Execution& execution) {
        return std::ranges::count(execution.command, "-Wodd") > 0 ? exiting(1, complaint) : compiled();
    };
    EXPECT_THROW(build(right_c), Fault);

    complaint = "sample.c:2: error: too odd";
    restart();
    EXPECT_FALSE(build(right_c).succeeded());
}

TEST_F(Building, JavaWithNoMainDoesNotCompile) {
    EXPECT_EQ(build({{"A.java", "class A {}"}}).error.kind, CauseKind::no_main_class);
}

TEST_F(Building, WhatIsHiddenIsNotReadableEvenWithinAnInstallation) {
    write({{"prefix/lib/library", ""}, {"prefix/problem/answer", ""}});
    installation.readable = {at("prefix")};
    EXPECT_EQ(join(describe(right_c).host->readable, " "), at("prefix").string());
    toolchain->hide(at("prefix/problem"));
    EXPECT_EQ(join(describe(right_c).host->readable, " "), at("prefix/lib").string());
}

TEST_F(Building, SaysWhyALanguageIsUnavailable) {
    const auto reason_for = [&](const Texts& texts) {
        return toolchain->why_unavailable({.name = "it", .files = as_files(texts)}, problem);
    };
    EXPECT_EQ(reason_for(right_c), "");
    EXPECT_EQ(reason_for({{"a.rs", ""}}), "rust is not installed");
    EXPECT_TRUE(contains(reason_for({{"a.hs", ""}}), "no known language"));
    EXPECT_TRUE(contains(reason_for({{"a", "#!/no/such/interpreter\n"}}), "not installed"));
}

}  // namespace
}  // namespace judge
