#include <sys/syscall.h>

#include <csignal>

#include "judging/testing.hpp"

namespace judge {
namespace {

using Retries = OneCase;

TEST_F(Retries, ARunThatEndsJustPastTheLimitIsTimedAgain) {
    on_candidate = in_turn({taking(1200ms, printing("3")), taking(900ms, printing("3"))});
    const CaseResult result = judged();
    EXPECT_EQ(result.verdict, Verdict::AC);
    EXPECT_EQ(result.cpu, 900ms);
    EXPECT_EQ(bench.runs(), 2U);
    EXPECT_GE(bench.script.executions().back().resources.cpu, 1500ms);
}

TEST_F(Retries, ADisturbedRunGetsOneMoreChance) {
    for (const Outcome& disturbed : {starved(stopped_for(Stop::wall)), killed_by(SIGKILL)}) {
        on_candidate = in_turn({disturbed, printing("3")});
        EXPECT_EQ(judged().verdict, Verdict::AC);
        on_candidate = in_turn({disturbed, disturbed, printing("3")});
        EXPECT_TRUE(is_failure(judged().verdict));
    }
}

TEST_F(Retries, AProgramsOwnFailureGetsNone) {
    for (const Outcome& failure : {printing("4"), starved(printing("4")), exiting(1), killed_by(SIGSEGV),
                                   stopped_for(Stop::cpu, 1505ms), stopped_for(Stop::wall)}) {
        on_candidate = in_turn({failure, printing("3")});
        EXPECT_TRUE(is_failure(judged().verdict));
    }
}

TEST_F(Retries, AProgramThatIsCrowdedOutTwiceIsNotBlamed) {
    Outcome crowded = starved(stopped_for(Stop::wall));
    crowded.wall = 10s;
    EXPECT_EQ(judged_after(crowded).verdict, Verdict::JE);
    on_candidate = in_turn({crowded, printing("3")});
    EXPECT_EQ(judged().verdict, Verdict::AC);
}

TEST_F(Retries, AFaultOfTheRunnerIsAJudgeError) {
    on_candidate = [](const Execution& /*run*/) -> Outcome { throw Fault("the disk is full"); };
    const CaseResult result = judged();
    EXPECT_EQ(result.verdict, Verdict::JE);
    EXPECT_EQ(quoted_in(result.cause), "the disk is full");
}

using Streams = OneCase;

TEST_F(Streams, TheProgramGetsItsInputArgumentsAndFilesButNotTheAnswer) {
    settings->program_args = {"--fast"};
    settings->extra_files = {{"table.txt", Blob("7")}};
    EXPECT_EQ(judge_case(bench.worker(), trial()).output.text(), "3\n");

    const Execution run = bench.script.executions().back();
    EXPECT_EQ(run.input.text(), "1 2\n");
    EXPECT_EQ(run.arguments, settings->program_args);
    EXPECT_EQ(file_in(run, "table.txt"), "7");
    EXPECT_EQ(run.files.size(), 1U);
}

TEST_F(Streams, NamedFilesReplaceTheStandardStreams) {
    suite.problem.streams = {"sum.in", "sum.out"};
    EXPECT_EQ(judged_after(leaving(printing("chatter"), "sum.out", "3")).verdict, Verdict::AC);
    const Execution run = bench.script.executions().back();
    EXPECT_EQ(run.input.size(), 0U);
    EXPECT_EQ(file_in(run, "sum.in"), "1 2\n");
    EXPECT_EQ(run.collected, std::vector<std::string>{"sum.out"});

    const CaseResult printed = judged_after(printing("3"));
    EXPECT_EQ(printed.verdict, Verdict::WA);
    EXPECT_EQ(printed.hint, (Hint{HintKind::output_file_empty, {"sum.out"}}));
}

TEST_F(Streams, TheOutputLimitHoldsForAFile) {
    suite.problem.streams.output = "sum.out";
    settings->limits.output = Bytes{3};
    EXPECT_EQ(judged_after(leaving({}, "sum.out", "3  ")).verdict, Verdict::AC);
    EXPECT_EQ(judged_after(leaving({}, "sum.out", "3   ")).verdict, Verdict::OLE);
}

using Lenient = OneCase;

TEST_F(Lenient, AnExitCodeIsOverlookedButNoCrashOrWrongOutput) {
    Outcome right = exiting(5);
    right.output = Blob("3");
    EXPECT_EQ(judged_after(right).verdict, Verdict::RE);

    leniency.any_exit_code = true;
    EXPECT_EQ(judged_after(right).verdict, Verdict::AC);
    EXPECT_EQ(judged_after(exiting(5)).verdict, Verdict::WA);
    right.wait_status = killed_by(SIGSEGV).wait_status;
    EXPECT_EQ(judged_after(right).verdict, Verdict::RE);
}

TEST_F(Lenient, OnlyTheProgramGetsTheAppendedInput) {
    use_checker(Protocol::testlib);
    leniency.appended_input = "\n\n";
    on_candidate = [](const Execution& run) { return printing(run.input.text()); };
    judged();
    const Execution checking = bench.script.executions().back();
    EXPECT_EQ(file_in(checking, "output"), "1 2\n\n\n");
    EXPECT_EQ(file_in(checking, "input"), "1 2\n");
}

TEST_F(Lenient, WordsAreDroppedOnlyNearTheEndOfTheOutput) {
    const std::string gap(300'000, ' ');
    leniency.dropped_output = "Press Enter";
    EXPECT_EQ(judged_after(printing("3" + gap + "Press Enter")).verdict, Verdict::AC);
    EXPECT_EQ(judged_after(printing("Press Enter" + gap + "3")).verdict, Verdict::WA);
    EXPECT_EQ(judged_after(printing("4 Press Enter")).verdict, Verdict::WA);
}

TEST_F(Lenient, ProcessesAreNeverFewerThanTheProblemAllows) {
    leniency.processes = 8;
    EXPECT_EQ(trial().candidate.resources.processes, 8);
    settings->limits.processes = 20;
    EXPECT_EQ(trial().candidate.resources.processes, 20);
}

using Explanations = OneCase;

TEST_F(Explanations, AWrongAnswerShowsBothSides) {
    Outcome outcome = printing("4\n");
    outcome.error_head = "debugging\n";
    outcome.refused_call = SYS_socket;
    outcome.child_refused = true;
    const CaseResult result = judged_after(outcome);
    EXPECT_EQ(result.evidence->input, "1 2\n");
    EXPECT_EQ(trim(result.evidence->expected), "3");
    EXPECT_EQ(trim(result.evidence->actual), "4");
    EXPECT_EQ(trim(result.evidence->errors), "debugging");
    EXPECT_EQ(result.refused_call, "socket");
    EXPECT_TRUE(result.child_refused);
}

TEST_F(Explanations, ALongInputIsCut) {
    suite.cases[0].input = Blob(std::string(5000, '1'));
    const CaseResult result = judged_after(exiting(1));
    EXPECT_FALSE(result.evidence->input_is_whole);
    EXPECT_LT(result.evidence->input.size(), 200U);
}

TEST_F(Explanations, HintsFollowTheEvidence) {
    EXPECT_EQ(judged_after(stopped_for(Stop::wall)).hint.kind, HintKind::program_waited);
    EXPECT_EQ(judged_after(printing("")).hint.kind, HintKind::printed_nothing);
    EXPECT_EQ(judged_after(printing("Sum: 3")).hint.kind, HintKind::prompt_in_output);
    EXPECT_FALSE(judged_after(exiting(1)).hint);

    program.traits = {.reopens_streams = true, .has_windows_format = true};
    EXPECT_EQ(judged_after(printing("")).hint.kind, HintKind::reopens_streams);
    EXPECT_EQ(judged_after(printing("-7")).hint.kind, HintKind::windows_format);
}

TEST_F(Explanations, UnderACheckerTheAnswerGivesNoHint) {
    use_checker(Protocol::testlib);
    on_checker = always(exiting(1));
    const CaseResult result = judged_after(printing("Sum: 3"));
    EXPECT_FALSE(result.hint);
    EXPECT_EQ(result.evidence->expected, "3\n");
    EXPECT_EQ(result.evidence->actual, "Sum: 3");
}

}  // namespace
}  // namespace judge
