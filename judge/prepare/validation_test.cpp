#include "prepare/validation.hpp"

#include "prepare/testing.hpp"

namespace judge {
namespace {

class Validating : public ScriptedProblem {
protected:
    Validating() {
        write_program("valid.py", [](const Execution& run) {
            return sum_of(adding(run).output.text()) < 10 ? exiting(0) : exiting(1, "too much");
        });
    }

    std::string mistakes_in(const std::string& yaml) {
        return user_error_of([&] { prepare(yaml); });
    }

    const std::string validated = "reference: sum.py\nvalidator: valid.py\n";
};

TEST_F(Validating, EveryInvalidCaseIsReportedAndNoneIsAnswered) {
    const std::string mistakes = mistakes_in(described_sum + "cases: [input: 51 0, input: 1 2, input: x]");
    EXPECT_TRUE(holds(mistakes, "case 01 is not a valid input"));
    EXPECT_TRUE(holds(mistakes, "case 03 is not a valid input"));
    EXPECT_EQ(runs_of("sum.py"), 1U);
}

TEST_F(Validating, ConsentHoldsOnlyForThatInputValidatorAndArguments) {
    EXPECT_EQ(mistakes_in(validated + "cases: [input: 1 2]"), "");
    EXPECT_EQ(mistakes_in(validated + "cases: [input: 1 2]"), "");
    EXPECT_EQ(runs_of("valid.py"), 1U);

    EXPECT_TRUE(holds(mistakes_in(validated + "cases: [input: 9 2]"), "valid.py rejects it: too much"));
    EXPECT_NE(mistakes_in(validated + "cases: [input: 9 2]"), "");
    EXPECT_NE(mistakes_in(validated + "cases: [{input: 1 2, validator_args: [7]}]"), "");
    EXPECT_NE(mistakes_in(validated + "input: [line: {a: 0, b: 2}]\ncases: [input: 1 2]"), "");
    write_program("valid.py", always(exiting(1)));
    EXPECT_TRUE(holds(mistakes_in(validated + "cases: [input: 1 2]"), "rejects it: exit code 1"));
}

TEST_F(Validating, ALongInputIsCheckedAgainWhenItsGroupIsNarrowed) {
    package.add({{"1.in", std::string(5000, 'a') + "\n"}});
    const auto with_lengths = [](const std::string& lengths) {
        return "reference: sum.py\ninput: [line: {s: {length: 1..9000, of: a}}]\n"
               "groups: [{name: g, where: {len(s): " +
               lengths + "}, cases: [files: 1.in]}]";
    };
    EXPECT_EQ(mistakes_in(with_lengths("1..5000")), "");
    EXPECT_TRUE(holds(mistakes_in(with_lengths("1..4999")), "not a valid input"));
}

TEST_F(Validating, AValidatorThatGivesNoAnswerIsAFault) {
    behaviours["valid.py"] = always(stopped_for(Stop::cpu));
    EXPECT_TRUE(
        holds(fault_of([&] { prepare(validated + "cases: [input: 1]"); }), "validator valid.py failed"));
}

TEST_F(Validating, AKattisValidatorGetsItsOwnArgumentsAndTheProgramsAndAcceptsWith42) {
    behaviours["valid.py"] = in_turn({exiting(0), exiting(42)});
    const std::string yaml =
        "reference: sum.py\nvalidator: {source: valid.py, protocol: kattis}\ncases: [input: 1]";
    EXPECT_NE(mistakes_in(yaml), "");
    ASSERT_EQ(mistakes_in(yaml), "");

    const TestCase test{.settings = std::make_shared<CaseSettings>(CaseSettings{
                            .program_args = {"p"}, .validator_args = {{"", {"all"}}, {"valid", {"own"}}}})};
    EXPECT_EQ(validator_runs(*suite, test).at(0).execution.arguments, (Texts{"own", "p"}));
}

}  // namespace
}  // namespace judge
