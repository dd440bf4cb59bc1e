#include <csignal>

#include "judging/testing.hpp"

namespace judge {
namespace {

class Dialogues : public OneCase {
protected:
    Dialogues() { use_interactor(Protocol::testlib); }

    /// Each try at the case gets the next conversation. The last one repeats.
    CaseResult judged_in(const std::vector<Conversation>& tries) {
        size_t next = 0;
        bench.script.on_converse = [&](const Execution& /*candidate*/, const Execution& interactor) {
            interactors_run = interactor;
            return tries[std::min(next++, tries.size() - 1)];
        };
        return judged();
    }

    Verdict verdict_in(const Conversation& conversation) { return judged_in({conversation}).verdict; }

    Execution interactors_run;
};

TEST_F(Dialogues, OnlyTheInteractorGetsTheInputAndTheAnswer) {
    EXPECT_EQ(verdict_in({}), Verdict::AC);
    EXPECT_EQ(file_in(interactors_run, "input"), "1 2\n");
    EXPECT_EQ(file_in(interactors_run, "answer"), "3\n");

    const Execution candidate = bench.script.executions().back();
    EXPECT_EQ(candidate.input.size(), 0U);
    EXPECT_TRUE(candidate.files.empty());
}

TEST_F(Dialogues, TheFirstToFailDecides) {
    EXPECT_EQ(verdict_in({killed_by(SIGPIPE), exiting(1)}), Verdict::WA);
    EXPECT_EQ(verdict_in({stopped_for(Stop::requested), exiting(1)}), Verdict::WA);
    EXPECT_EQ(verdict_in({killed_by(SIGSEGV), exiting(1), true}), Verdict::RE);
    EXPECT_EQ(verdict_in({killed_by(SIGSEGV), killed_by(SIGABRT), true}), Verdict::RE);
    EXPECT_EQ(verdict_in({killed_by(SIGPIPE), killed_by(SIGABRT)}), Verdict::JE);
    EXPECT_EQ(verdict_in({exiting(0), exiting(1), true}), Verdict::WA);
}

TEST_F(Dialogues, AProgramThatSatisfiesTheInteractorMustStillEndWell) {
    EXPECT_EQ(verdict_in({exiting(1), exiting(0)}), Verdict::RE);
    EXPECT_EQ(verdict_in({stopped_for(Stop::cpu, 2s), exiting(7, "points 1")}), Verdict::TLE);
}

TEST_F(Dialogues, ADeadlockGetsItsHintAndShowsWhatWasSaid) {
    const CaseResult result =
        judged_in({{stopped_for(Stop::wall), stopped_for(Stop::requested), true, false, "< 1 2\n"}});
    EXPECT_EQ(result.verdict, Verdict::TLE);
    EXPECT_EQ(result.hint.kind, HintKind::both_sides_waited);
    EXPECT_EQ(result.evidence->dialogue, "< 1 2\n");
}

TEST_F(Dialogues, AFloodIsTheCandidatesFailure) {
    Conversation flood{stopped_for(Stop::wall), stopped_for(Stop::cpu), true, true};
    EXPECT_EQ(judged_in({flood}).cause.kind, CauseKind::flooded_interactor);

    flood.candidate = starved(flood.candidate);
    flood.candidate.wall = 100s;
    EXPECT_EQ(verdict_in(flood), Verdict::TLE);
    flood.candidate = stopped_for(Stop::output);
    EXPECT_EQ(verdict_in(flood), Verdict::OLE);
}

TEST_F(Dialogues, OneThatWasDisturbedIsHeldAgain) {
    const Conversation rejected{stopped_for(Stop::requested), exiting(1)};
    const std::vector<Conversation> disturbed{
        {starved(stopped_for(Stop::wall)), stopped_for(Stop::requested), true},
        {exiting(0), starved(stopped_for(Stop::wall))},
        {exiting(0), killed_by(SIGKILL)},
    };
    for (const Conversation& first : disturbed) EXPECT_EQ(judged_in({first, rejected}).verdict, Verdict::WA);
    EXPECT_EQ(judged_in({rejected, {}}).verdict, Verdict::WA);
}

TEST_F(Dialogues, TheCandidatesWordsEarnNothing) {
    const Outcome quoting = exiting(1, "partially correct (100) is no number");
    EXPECT_EQ(judged_in({{.interactor = quoting, .transcript = "> partially correct (100)\n"}}).credit, 0);
    // The transcript may have been cut before them.
    EXPECT_EQ(judged_in({{.interactor = quoting, .transcript = std::string(longest_transcript, '1')}}).credit,
              0);
    EXPECT_EQ(judged_in({{.interactor = exiting(80, "partially correct (30)")}}).credit, Exact(3) / 10);
}

TEST_F(Dialogues, ACheckerJudgesWhatTheInteractorWrote) {
    use_checker(Protocol::testlib);
    on_checker = [](const Execution& run) { return exiting(file_in(run, "output") == "few" ? 0 : 1); };
    EXPECT_EQ(verdict_in({.interactor = leaving({}, "output", "few")}), Verdict::AC);
    EXPECT_EQ(verdict_in({.interactor = leaving({}, "output", "many")}), Verdict::WA);
    EXPECT_EQ(verdict_in({.interactor = leaving(exiting(1), "output", "few")}), Verdict::WA);
}

TEST_F(Dialogues, AKattisInteractorCanAskForAnotherPass) {
    use_interactor(Protocol::kattis);
    suite.problem.checking.passes = 2;
    const Conversation first{.interactor = leaving(exiting(42), "feedback/nextpass.in", "again")};
    EXPECT_EQ(judged_in({first, {.interactor = exiting(42)}}).verdict, Verdict::AC);
    EXPECT_EQ(file_in(interactors_run, "input"), "again");
    EXPECT_EQ(judged_in({first, {.interactor = exiting(43)}}).verdict, Verdict::WA);
}

}  // namespace
}  // namespace judge
