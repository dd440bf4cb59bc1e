#include <set>

#include "prepare/testing.hpp"

namespace judge {
namespace {

class Inputs : public ScriptedProblem {
protected:
    Texts inputs_of(const std::string& entry, const std::string& top = "reference: sum.py\n") {
        Texts inputs;
        for (const TestCase& test : prepare(top + "cases: [{" + entry + "}]").cases) {
            inputs.push_back(test.input.text());
        }
        return inputs;
    }
};

TEST_F(Inputs, AGeneratorRunsAgainOnlyIfItOrItsUseChanges) {
    write_program("make.py", [](const Execution& run) { return printing(run.arguments.at(0) + "\r\n"); });
    EXPECT_EQ(inputs_of("generator: make.py, args: [1]"), Texts{"1\n"});
    EXPECT_EQ(inputs_of("generator: make.py, args: [1], name: renamed"), Texts{"1\n"});
    EXPECT_EQ(runs_of("make.py"), 1U);

    EXPECT_EQ(inputs_of("generator: make.py, args: [2]"), Texts{"2\n"});
    EXPECT_EQ(inputs_of("generator: make.py, args: [2], compare: bytes"), Texts{"2\r\n"});
    write_program("make.py", always(printing("7\n")));
    EXPECT_EQ(inputs_of("generator: make.py, args: [2]"), Texts{"7\n"});
}

TEST_F(Inputs, AGeneratorsFailureIsAFaultAndIsNotKept) {
    write_program("make.py", in_turn({exiting(2), printing("7\n")}));
    EXPECT_TRUE(holds(fault_of([&] { inputs_of("generator: make.py"); }), "make.py failed on case 01"));
    EXPECT_EQ(inputs_of("generator: make.py"), Texts{"7\n"});
}

TEST_F(Inputs, RandomOnesDifferAndStayWhenMoreAreAskedFor) {
    const Texts few = inputs_of("random: 4", described_sum);
    const Texts more = inputs_of("random: 12", described_sum);
    EXPECT_EQ(std::set(more.begin(), more.end()).size(), 12U);
    EXPECT_EQ(few, Texts(more.begin(), more.begin() + 4));
    EXPECT_NE(inputs_of("random: 12, seed: 2", described_sum), more);
}

TEST_F(Inputs, RandomOnesFollowTheDescriptionAndTheGroupsWhere) {
    EXPECT_EQ(inputs_of("random: 1", "reference: sum.py\ninput: [line: {a: 5}]\n"), Texts{"5\n"});
    EXPECT_EQ(inputs_of("random: 1", "reference: sum.py\ninput: [line: {a: 6}]\n"), Texts{"6\n"});
    for (const std::string a : {"7", "8"}) {
        prepare(described_sum + "groups: [{name: g, where: {a: " + a + ", b: 0}, cases: [random: 1]}]");
        EXPECT_EQ(suite->cases.at(0).input.text(), a + " 0\n");
    }
}

TEST_F(Inputs, AFilterFollowsTheReferenceAndItsArguments) {
    const std::string digit = "reference: sum.py\ninput: [line: {a: 0..9}]\n";
    EXPECT_EQ(inputs_of("random: 1, answer: 7", digit), Texts{"7\n"});
    EXPECT_EQ(inputs_of("random: 1, answer: 7, program_args: [3]", digit), Texts{"4\n"});
    write_program("sum.py",
                  [](const Execution& run) { return printing(run.input.text() == "2\n" ? "7" : "0"); });
    EXPECT_EQ(inputs_of("random: 1, answer: 7", digit), Texts{"2\n"});
    EXPECT_EQ(inputs_of("random: 1, answer: {not: 0}", digit), Texts{"2\n"});
    EXPECT_TRUE(holds(user_error_of([&] { inputs_of("random: 2, answer: 7", digit); }),
                      "found only 1 of 2 different inputs with such an answer"));
}

TEST_F(Inputs, FilesOfAnySizeFollowTheNewlinePolicyUnlessComparedByBytes) {
    for (const std::string& line : {std::string("1"), std::string(20'000, ' ') + "1"}) {
        const std::string saved = std::string(byte_order_mark) + line + "\r\n";
        package.add({{"1.in", saved}});
        EXPECT_EQ(inputs_of("files: 1.in"), Texts{line + "\n"});
        EXPECT_EQ(inputs_of("files: 1.in, compare: bytes"), Texts{saved});
    }
}

TEST_F(Inputs, ALargeFileThatChangesGetsANewAnswer) {
    for (const std::string number : {"1\n", "2\n"}) {
        package.add({{"1.in", std::string(20'000, ' ') + number}});
        inputs_of("files: 1.in");
        EXPECT_EQ(suite->cases.at(0).answer.text(), number);
    }
}

}  // namespace
}  // namespace judge
