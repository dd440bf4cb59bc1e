#include "prepare/soundness.hpp"

#include "prepare/testing.hpp"

namespace judge {
namespace {

class Soundness : public ScriptedProblem {
protected:
    Soundness() { write_program("check.py", comparing); }

    std::string objection_to(const Problem& problem) {
        prepare(problem);
        return fault_of([&] { require_sound_referee(bench.session(), *suite); });
    }

    /// As a package would have it, whose reference is only an accepted solution.
    static Problem packaged(Problem problem) {
        problem.origin.format = Format::kattis;
        problem.reference_checks_answers = false;
        return problem;
    }

    const std::string checked = "reference: sum.py\nchecker: check.py\ncases: [input: 1 2, input: 3 4]";
    const std::string stated = "checker: check.py\ncases: [{input: 1 2, output: 3}, {input: 3 4, output: 7}]";
};

TEST_F(Soundness, WithoutARefereeNothingRuns) {
    EXPECT_EQ(objection_to(load("cases: [{input: 1 2, output: 3}]")), "");
    EXPECT_EQ(bench.runs(), 0U);
}

TEST_F(Soundness, ASoundCheckerIsTriedOnceUntilItChanges) {
    EXPECT_EQ(objection_to(load(checked)), "");
    EXPECT_EQ(objection_to(load(checked)), "");
    EXPECT_EQ(runs_of("check.py"), 2U);

    write_program("check.py",
                  [](const Execution& run) { return exiting(file_in(run, "output") == "7\n" ? 1 : 0); });
    EXPECT_TRUE(holds(objection_to(load(checked)), "the checker check.py rejects the reference on case 02"));
    EXPECT_NE(objection_to(load(checked)), "");
}

TEST_F(Soundness, ACheckerMayGiveTheReferenceAPartButMayNotFail) {
    behaviours["check.py"] = in_turn({exiting(3), exiting(7, "points 0.5")});
    EXPECT_TRUE(holds(objection_to(load(checked)), "the reference cannot be judged on case 01"));
    EXPECT_EQ(objection_to(load(checked)), "");
}

TEST_F(Soundness, AnInteractorMustLetTheReferenceThrough) {
    write_program("talk.py", {});
    Conversation conversation{.interactor = exiting(43)};
    bench.script.on_converse = [&](const Execution& /*candidate*/, const Execution& /*interactor*/) {
        return conversation;
    };
    const Problem problem =
        load("reference: sum.py\ninteractor: {source: talk.py, protocol: kattis}\ncases: [input: 1]");
    EXPECT_TRUE(holds(objection_to(problem), "the interactor talk.py rejects the reference"));

    // One that never flushes would give everybody TLE.
    conversation = {stopped_for(Stop::wall), stopped_for(Stop::requested), true};
    EXPECT_TRUE(holds(objection_to(problem), "the reference gets TLE on case 01"));

    conversation = {.interactor = exiting(42)};
    EXPECT_EQ(objection_to(problem), "");
}

TEST_F(Soundness, WithoutAReferenceSomeStatedAnswerMustBeAccepted) {
    behaviours["check.py"] = in_turn({exiting(1), exiting(0), exiting(1, "never")});
    EXPECT_EQ(objection_to(load(stated)), "");
    EXPECT_TRUE(holds(objection_to(load(stated)), "rejects the stated answers: never"));
    EXPECT_EQ(objection_to(packaged(load(stated))), "");
}

TEST_F(Soundness, APackagesSolutionCountsOnlyIfItWorksHere) {
    behaviours["check.py"] = always(exiting(1));
    const Problem problem = packaged(load("reference: sum.py\n" + stated));
    EXPECT_TRUE(holds(objection_to(problem), "rejects the reference"));

    write_program("sum.py", always(exiting(1, "No module named 'numpy'")));
    EXPECT_EQ(objection_to(problem), "");

    write_program("sum.py", adding);
    bench.on_compiler = [](const Execution& run) {
        return run.files.at(0).name == "sum.py" ? exiting(1, "bad syntax") : Outcome{{}, run.files};
    };
    EXPECT_EQ(objection_to(problem), "");
}

}  // namespace
}  // namespace judge
