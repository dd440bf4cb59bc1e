#include "report/terminal.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

TEST(Style, ColoursOnlyOnRequest) {
    const Style colored(true);
    EXPECT_EQ(plain.verdict(Verdict::WA), "WA  ");
    EXPECT_EQ(colored.verdict(Verdict::AC), "\x1b[32mAC  \x1b[0m");
    EXPECT_EQ(colored.verdict(Verdict::WA), "\x1b[31mWA  \x1b[0m");
    EXPECT_EQ(colored.verdict(Verdict::JE), "\x1b[33mJE  \x1b[0m");
    EXPECT_EQ(colored.verdict(Verdict::SKIP), "\x1b[2mSKIP\x1b[0m");
}

TEST(Style, PadsByColumnsAndNeverCuts) {
    EXPECT_EQ(padded("合成", 5), "合成 ");
    EXPECT_EQ(padded("longer", 2), "longer");
}

TEST(Style, LabelledTextIsAlignedAndShortened) {
    EXPECT_EQ(labelled("input", "", plain), "");
    EXPECT_EQ(labelled("input", "1\n2\n", plain), "    input     1\n              2\n");
    EXPECT_HAS(labelled("input", std::string(32, '\n'), plain), "... and 2 lines more");
    EXPECT_HAS(labelled("input", std::string(500, 'x'), plain), " " + std::string(400, 'x') + "...");
}

TEST(Terminal, TheCaretCountsEscapedColumns) {
    const Evidence evidence{
        .input = "part", .input_is_whole = false, .expected = "a\tb", .actual = "a\tc", .caret = {{2, 2}}};
    EXPECT_EQ(format_evidence(evidence, plain),
              "    expected  a\\tb\n"
              "    found     a\\tc\n"
              "                 ^\n");
}

TEST(Terminal, ACounterexampleSaysThatNothingWasPrinted) {
    EXPECT_EQ(format_counterexample({.input = "1\n", .hint = {HintKind::printed_nothing}}, plain),
              "    input     1\n"
              "    found     (nothing)\n"
              "    hint      The program printed nothing.\n");
}

TEST(Terminal, ARightProgramIsOneLineUnlessEveryCaseIsWanted) {
    const std::string text = format_result(right_program(), plain, false);
    EXPECT_HAS(text, "AC   mine.c on sum: accepted, score 100/100 (2 of 2 cases, at most ");
    EXPECT_EQ(occurrences(text, "\n"), 1);
    EXPECT_EQ(occurrences(format_result(right_program(), plain, true), "\n  AC   "), 2);
}

TEST(Terminal, AFailureShowsGroupsAndEvidence) {
    const std::string text = format_result(wrong_program(), plain, false);
    EXPECT_HAS(text, "  AC   sample     40/40  1 of 1 passed\n  WA   large       0/60  0 of 1 passed\n\n");
    EXPECT_HAS(text, "    why       secret why\n    input     secret in\n");
}

TEST(Terminal, ACompileErrorIsShownWhole) {
    EXPECT_EQ(format_result(unrun_program(Verdict::CE, "one\ntwo"), plain, false),
              "CE   mine.c on sum: compile error, score 0/100\n    one\n    two\n");
}

TEST(Terminal, ManyFailuresAreCutButAJudgeErrorIsExplained) {
    SubmissionResult result = wrong_program();
    for (const Verdict verdict : {Verdict::RE, Verdict::TLE, Verdict::MLE}) {
        result.cases.push_back({.verdict = verdict, .cause = quoted_cause("failed")});
    }
    result.cases.resize(15, result.cases[1]);
    result.cases.push_back({.verdict = Verdict::JE, .cause = quoted_cause("the checker crashed")});
    result.verdict = Verdict::JE;

    const std::string text = format_result(result, plain, false);
    EXPECT_EQ(occurrences(text, "    why  "), 4);
    EXPECT_HAS(text, "    why       the checker crashed\n  ... and 4 more (--verbose lists every case)\n");
}

TEST(Terminal, TextStaysText) {
    SubmissionResult result = wrong_program(hostile);
    result.submission = result.problem = result.groups[0].name = result.cases[1].name = hostile;
    const std::string text = format_result(result, plain, true) +
                             format_result(unrun_program(Verdict::CE, hostile), plain, true) +
                             format_counterexample(failing_input(hostile), plain);
    EXPECT_LACKS(text, "\x1b");
    EXPECT_TRUE(is_utf8(text));
}

}  // namespace
}  // namespace judge::samples
