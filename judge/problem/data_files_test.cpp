#include <algorithm>
#include <random>

#include "problem/data_pairing.hpp"
#include "problem/testing.hpp"

namespace judge {
namespace {

/// Each case as "NAME: INPUT ANSWER...", and then each lone answer.
Texts pairs_of(const std::string& paths) {
    const Pairing pairing = pair_data_files(split_words(paths));
    Texts lines;
    for (const PairedCase& one : pairing.cases) {
        lines.emplace_back(trim(one.name + ": " + one.input + " " + join(one.answers, " ")));
    }
    lines.insert(lines.end(), pairing.lone_answers.begin(), pairing.lone_answers.end());
    return lines;
}

TEST(Pairing, KnowsTheUsualNamings) {
    for (const std::string expected : {
             "x: x.in x.ans",
             "x: x.in x.out",
             "x: x.in x.a",
             "x: x.in x.sol",
             "x: x.in x.expected",
             "x: x.in x.ok",
             "X: X.iN X.oUt",
             "Sum: Sum.IN sum.ans",
             "1: 1.in 1.in.out",
             "1: input1.txt output1.txt",
             "1: INPUT1.TXT Output1.txt",
             "a_1: input_a_1.txt output_a_1.txt",
             "1: in1.txt out1.txt",
             "1: 1_in.txt 1_out.txt",
             "test1: test1.input test1.output",
             "1: 1.in.txt 1.out.txt",
             "2: 2.in.txt 2.ans",
             "x.1: x.in.1 x.out.1",
             "x.1: x.in1 x.out1",
             "1: input/1.txt output/1.txt",
             "1: in/1 out/1",
             "a/1: a/inputs/1.txt a/outputs/1.txt",
             "1: input/1.txt expected/1.txt",
             "in/1: in/1.in out/1.out",
             "00: input/input00.txt output/output00.txt",
             "01: 01 01.a",
             "1: 1.txt 1.out",
             "1: input1.txt expected_output1.txt",
             "sample1: sampleInput1.txt sampleOutput1.txt",
             "case1: case1/input.txt case1/output.txt",
             "input: input.txt output.txt",
             "test/1: test_inputs/1.txt test_outputs/1.txt",
             "t1: t1.txt t1_expected.txt",
         }) {
        EXPECT_EQ(pairs_of(expected.substr(expected.find(' '))), Texts{expected});
    }
}

TEST(Pairing, ACasesOwnNameMayHoldAWordForARole) {
    for (const std::string expected : {
             "empty_input: input/empty_input.txt output/empty_input.txt",
             "out_of_range: input_out_of_range.txt output_out_of_range.txt",
             "in_order: in_order_input.txt in_order_output.txt",
             "out/1: out/input1.txt out/output1.txt",
             "output1: output1.in output1.out",
         }) {
        EXPECT_EQ(pairs_of(expected.substr(expected.find(' '))), Texts{expected});
    }
    EXPECT_EQ(pairs_of("no_input.in no_output.in"),
              (Texts{"no_input: no_input.in", "no_output: no_output.in"}));
}

TEST(Pairing, LeavesOtherFilesAlone) {
    EXPECT_EQ(
        pairs_of("input.py output.py sol.cpp input/README.txt output/README.txt main1 index.txt 1.in.bak"),
        Texts{});
    EXPECT_EQ(pairs_of("main main.out"), Texts{"main.out"});
}

TEST(Pairing, NeverGuesses) {
    EXPECT_EQ(pairs_of("in1.txt 1.input 1.ans.txt"),
              (Texts{"1.input: 1.input", "in1.txt: in1.txt", "1.ans.txt"}));
    EXPECT_EQ(pairs_of("01 01.a 02 03.a"), (Texts{"01: 01 01.a", "02: 02", "03.a"}));
    EXPECT_EQ(pairs_of("a.in A.in a.ans"), (Texts{"A: A.in", "a: a.in a.ans"}));
}

TEST(Pairing, EachInputGetsItsOwnAnswerInAnyOrderOfFiles) {
    const std::vector<std::pair<std::string, std::string>> namings{{"#.in", "#.sol"},
                                                                   {"input#.txt", "output#.txt"},
                                                                   {"#", "#.a"},
                                                                   {"in/in#.txt", "out/out#.txt"},
                                                                   {"x.in.#", "x.out.#"}};
    std::mt19937 random(1);
    for (const auto& [input, answer] : namings) {
        constexpr size_t count = 25;
        const auto numbered = [](const std::string& pattern, size_t i) {
            return replace_all(pattern, "#", std::to_string(i));
        };
        Texts paths;
        for (size_t i = 0; i < count; ++i)
            paths.insert(paths.end(), {numbered(input, i), numbered(answer, i)});
        std::ranges::shuffle(paths, random);
        const auto cases = pair_data_files(paths).cases;
        ASSERT_EQ(cases.size(), count);
        for (size_t i = 0; i < count; ++i) {
            EXPECT_EQ(cases[i].input, numbered(input, i));
            EXPECT_EQ(cases[i].answers, Texts{numbered(answer, i)});
        }
    }
}

TEST(PlainFolder, KeepsItsUsualCasesAndNamesTheRest) {
    const TestPackage package({{"input.txt", ""}, {"3.in.txt", ""}, {"3.ans", ""}, {"4.ans", ""}});
    package.add_cases({"10", "2", "a-2", "a", "b/1"});
    const Problem problem = package.load();
    EXPECT_EQ(case_names(problem), (Texts{"2", "10", "a", "a-2", "b/1"}));
    const Texts& notes = problem.origin.notes;
    ASSERT_EQ(notes.size(), 3U);
    EXPECT_TRUE(holds(notes[0], "3.in.txt with 3.ans is not judged"));
    EXPECT_TRUE(holds(notes[1], "input.txt is not judged"));
    EXPECT_TRUE(holds(notes[2], "4.ans looks like an answer"));
}

TEST(PlainFolder, OfTwoAnswersTheUsualHoldsAndTheOtherIsNamed) {
    const TestPackage package({{"1.out", "4\n"}, {"2.out", "3\r\n"}});
    package.add_cases({"1", "2"});
    const Problem problem = package.load();
    EXPECT_EQ(problem.groups[0].cases[0].output_file, package.folder() / "1.ans");
    EXPECT_EQ(problem.origin.notes, Texts{"1.in has two different answers: 1.ans is used, and 1.out is not"});
}

TEST(PlainFolder, AnInputWithNoClearAnswerIsAMistake) {
    const TestPackage package({{"input1.txt", ""}, {"output1.txt", "3"}, {"expected_output1.txt", "3"}});
    EXPECT_EQ(find_problems(package.folder()), std::vector{package.folder()});
    EXPECT_EQ(case_names(package.load()), Texts{"1"});
    expect_mistakes(package, "expected_output1.txt",
                    {{"4", "two different answers, output1.txt and expected_output1.txt"}});
    expect_mistakes(package, "input2.txt", {{"", "input2.txt: this input has no answer"}});
}

TEST(PlainFolder, AnotherJudgesPackageIsNotTakenForBareData) {
    const TestPackage package({{"a/tests/01", ""}, {"a/tests/01.a", ""}});
    expect_mistakes(package, "a/problem.xml", {{"", "a/problem.xml: this describes a package"}});
    EXPECT_EQ(case_names(load_problem(package.folder() / "a/tests", {})), Texts{"01"});
}

}  // namespace
}  // namespace judge
