#include <set>

#include "input/validate.hpp"
#include "searching/testing.hpp"

namespace judge {
namespace {

class CasePools : public SearchedProblem {
protected:
    std::vector<TestCase> first_cases(size_t draws) {
        std::vector<TestCase> cases;
        for (size_t i = 0; i < draws; ++i) {
            if (auto test = pool->at(bench.worker(), i)) cases.push_back(*test);
        }
        return cases;
    }

    Key key_with(const std::string& yaml, uint64_t seed = 1) { return CasePool(prepare(yaml), seed).key(); }
};

TEST_F(CasePools, GiveValidAndDifferentCasesWhoseAnswersAreShared) {
    prepare_search(one_case, adding);
    std::set<std::string> inputs;
    for (const TestCase& test : first_cases(80)) {
        EXPECT_TRUE(inputs.insert(test.input.text()).second);
        EXPECT_FALSE(input::validate(*suite->problem.description, test.input.text()));
        EXPECT_EQ(sum_of(test.answer.text()), sum_of(test.input.text()));
    }
    EXPECT_GT(inputs.size(), 10U);

    const size_t runs = bench.runs();
    EXPECT_EQ(first_cases(80).size(), inputs.size());
    EXPECT_EQ(bench.runs(), runs);
}

TEST_F(CasePools, LeaveOutWhatAValidatorRejects) {
    write_program("odd.py", [](const Execution& run) { return exiting(1 - sum_of(run.input.text()) % 2); });
    prepare_search(one_case + "validator: odd.py", adding);
    const std::vector<TestCase> cases = first_cases(60);
    EXPECT_FALSE(cases.empty());
    for (const TestCase& test : cases) EXPECT_EQ(sum_of(test.input.text()) % 2, 1);
}

TEST_F(CasePools, AnInputHasTheSettingsOfTheLastGroupThatItFits) {
    prepare_search(described_sum + R"(
groups:
  - {name: any, cases: [input: 9 9]}
  - name: zero
    where: {a: 0}
    program_args: [100]
    cases: [{input: 0 1, program_args: [500]}, random: 1]
)",
                   adding);
    std::set<int> offsets;
    for (const TestCase& test : first_cases(80)) {
        const int offset = sum_of(test.answer.text()) - sum_of(test.input.text());
        EXPECT_EQ(offset, test.input.text().starts_with("0 ") ? 100 : 0) << test.input.text();
        offsets.insert(offset);
    }
    EXPECT_EQ(offsets.size(), 2U);
    EXPECT_FALSE(search().try_pool(0, 80, no_deadline()));
}

TEST_F(CasePools, TheKeyFollowsAllThatDecidesTheCases) {
    write_program("valid.py", always(exiting(0)));
    std::set<Key> keys{key_with(one_case)};
    EXPECT_TRUE(keys.contains(key_with(described_sum + "cases: [input: 3 4, input: 5 6]")));

    EXPECT_TRUE(keys.insert(key_with(one_case, 2)).second);
    EXPECT_TRUE(keys.insert(key_with(replace_all(one_case, "50", "60"))).second);
    for (const char* setting :
         {"limits: {time: 2s}", "compare: lines", "program_args: [1]", "validator: valid.py"}) {
        EXPECT_TRUE(keys.insert(key_with(one_case + setting)).second) << setting;
    }
    write_program("sum.py", adding);
    EXPECT_TRUE(keys.insert(key_with(one_case)).second);
}

TEST_F(CasePools, NeedADescriptionAndAWayToAnswer) {
    EXPECT_TRUE(can_search(prepare(one_case)));
    EXPECT_FALSE(can_search(prepare("reference: sum.py\ncases: [input: 1]")));
    EXPECT_EQ(key_with("input: [line: {a: 1..9}]\ncases: [{input: 1, output: 1}]"), "");
}

}  // namespace
}  // namespace judge
