#include "searching/hunt.hpp"

#include "searching/testing.hpp"

namespace judge {
namespace {

class Hunts : public SearchedProblem {
protected:
    Hunts() {
        // Of the five mutants, one does not compile, one is caught, two are missed and one is right.
        write_program("sum.py", as_mutated, "if a or b:\n    f(a,\n      c)\n");
        bench.on_compiler = [](const Execution& run) {
            const bool is_broken = contains(run.files.at(0).content.text(), "pass");
            return is_broken ? exiting(1, "bad syntax") : Outcome{{}, run.files};
        };
    }

    static Outcome as_mutated(const Execution& run) {
        const std::string code = source_of(run);
        if (contains(code, "True")) return failing_from(3)(run);
        if (contains(code, "a and b")) return failing_from(5)(run);
        if (!contains(code, "if a")) return failing_from(6)(run);
        return adding(run);
    }

    Hunt& hunt_in(const std::string& yaml) {
        prepare(yaml);
        return hunt.emplace(bench.session(), *suite, 1);
    }

    static std::map<SuspectFate, std::vector<Suspect>> by_fate(const std::vector<Suspect>& suspects) {
        std::map<SuspectFate, std::vector<Suspect>> sorted;
        for (const Suspect& suspect : suspects) sorted[suspect.fate].push_back(suspect);
        return sorted;
    }

    const std::string digits = "reference: sum.py\ninput: [line: {a: 0..9}]\ncases: [input: 1, input: 3]\n";
    std::optional<Hunt> hunt;
};

TEST_F(Hunts, EachMutantMeetsItsFateAndOneCaseStopsBothThatWereMissed) {
    hunt_in(digits).add_mutants();
    hunt->run(1h);
    auto mutants = by_fate(hunt->strength().mutants);
    EXPECT_EQ(mutants[SuspectFate::not_compiled].size(), 1U);
    EXPECT_GT(mutants[SuspectFate::no_difference].at(0).inputs_searched, 0U);

    const Suspect& caught = mutants[SuspectFate::caught].at(0);
    EXPECT_EQ(caught.caught_by, "02");
    EXPECT_EQ(caught.line, 3U);
    EXPECT_EQ(caught.before, "if a or b:");
    EXPECT_EQ(caught.after, "if True:");

    EXPECT_EQ(mutants[SuspectFate::missed].size(), 2U);
    for (const Suspect& missed : mutants[SuspectFate::missed])
        EXPECT_GE(sum_of(missed.proof.value().input), 5);
    const std::vector<NewCase> hardening = hunt->hardening_cases();
    ASSERT_EQ(hardening.size(), 1U);
    EXPECT_EQ(hardening[0].input, "6\n");
    EXPECT_TRUE(holds(hardening[0].comment, "catches sum.py:3"));
    EXPECT_TRUE(holds(hardening[0].comment, "and 1 more"));
}

TEST_F(Hunts, WithoutADescriptionSurvivorsStayUnexamined) {
    hunt_in("reference: sum.py\ncases: [input: 3]").add_mutants();
    hunt->run(1h);
    EXPECT_EQ(hunt->strength().score(), 25);
    EXPECT_TRUE(holds(hunt->strength().notes.at(0), "no inputs can be searched"));
}

TEST_F(Hunts, WithoutTimeNothingIsTried) {
    hunt_in(digits).add_mutants();
    hunt->run(0s);
    EXPECT_EQ(by_fate(hunt->strength().mutants)[SuspectFate::not_tried].size(), 5U);
}

TEST_F(Hunts, AMutantThatCompilesToTheSameProgramIsNotRun) {
    package.add({{"sum.c", "// sum\nint f(int n) { return n + 2; }\nint main() {}\n"}});
    behaviours["// sum"] = adding;
    bench.on_compiler = always(leaving({}, "program", "the same"));
    hunt_in(replace_all(digits, "sum.py", "sum.c")).add_mutants();
    const size_t runs = bench.runs();
    hunt->run(1h);
    EXPECT_TRUE(hunt->strength().mutants.at(0).same_binary);
    EXPECT_EQ(bench.runs(), runs);
}

TEST_F(Hunts, AnAcceptedSolutionIsASuspectTooAndMustPassTheCases) {
    write_program("other.py", failing_from(8));
    hunt_in(digits + "solutions: {sum.py: AC, other.py: AC}").add_mutants();
    EXPECT_EQ(hunt->strength().mutants.size(), 5U);
    ASSERT_EQ(hunt->strength().programs.size(), 1U);
    EXPECT_EQ(hunt->strength().programs[0].program, "other.py");

    write_program("other.py", failing_from(3));
    EXPECT_TRUE(holds(fault_of([&] { hunt_in(digits + "solutions: {other.py: AC}").add_mutants(); }),
                      "other.py should be accepted, but gets WA"));
}

TEST_F(Hunts, ThereMustBeSomethingToMutate) {
    write_program("sum.py", adding);
    EXPECT_TRUE(
        holds(user_error_of([&] { hunt_in(digits).add_mutants(); }), "no program to make mutants of"));
}

TEST_F(Hunts, AProgramIsMissedOnlyIfItsFailureComesAgain) {
    write_program("flaky.py", [calls = 0](const Execution& run) mutable {
        return ++calls == 3 ? exiting(1) : adding(run);
    });
    write_program("wrong.py", failing_from(7));
    package.add({{"notes.txt", "no program"}});
    hunt_in(digits);
    for (const char* name : {"flaky.py", "wrong.py", "notes.txt"}) hunt->add_program(source_at(name));
    hunt->run(1h);

    const Strength strength = hunt->strength();
    EXPECT_EQ(strength.programs.at(0).fate, SuspectFate::no_difference);
    EXPECT_EQ(strength.programs.at(1).proof.value().input, "7\n");
    EXPECT_TRUE(holds(strength.notes.at(0), "notes.txt is skipped"));
}

}  // namespace
}  // namespace judge
