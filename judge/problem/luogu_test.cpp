#include "problem/testing.hpp"

namespace judge {
namespace {

TEST(Luogu, CasesShareThePointsUnlessTheyStateTheirs) {
    const TestPackage package(
        {{"checker.cpp", ""}, {"config.yml", "2.ans: {timeLimit: 500, memoryLimit: 1024, score: 10}"}});
    package.add_cases({"1", "2"});
    const Problem problem = package.load();
    EXPECT_EQ(group_outlines(problem), Texts{"60 each"});
    EXPECT_EQ(problem.checking.checker->source.name, "checker.cpp");
    EXPECT_EQ(settings_at(problem, 0, 0).limits.memory, mebibytes(128));
    EXPECT_EQ(settings_at(problem, 0, 1).limits.memory, mebibytes(1));
    EXPECT_EQ(settings_at(problem, 0, 1).limits.time, 500ms);
}

TEST(Luogu, SubtasksAreAllOrNothingOnlyIfNothingElseFits) {
    const TestPackage package;
    package.add_cases({"1", "2", "3"});
    const auto outlines_with = [&](const std::string& score) {
        const std::string second = ": {subtaskId: 2, score: " + score + "}\n";
        package.add({{"config.yml", "1.in: {subtaskId: 1, score: 40}\n2.in" + second + "3.in" + second}});
        return group_outlines(package.load());
    };
    EXPECT_EQ(outlines_with("30"), (Texts{"subtask1 40 each", "subtask2 60 each"}));
    EXPECT_EQ(outlines_with("60"), (Texts{"subtask1 40 all", "subtask2 60 all"}));
    EXPECT_TRUE(holds(package.load().origin.notes.at(0), "all or nothing"));
}

TEST(Luogu, ReportsMistakes) {
    const TestPackage package;
    package.add_cases({"1"});
    expect_mistakes(package, "config.yml", {{"2.in: {score: 1}", "no case has the file 2.in"}});
    expect_mistakes(package, "interactive_lib.cpp", {{"", "interactive problems are not supported"}});
}

}  // namespace
}  // namespace judge
