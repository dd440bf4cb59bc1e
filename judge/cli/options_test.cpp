#include "cli/options.hpp"

#include <gtest/gtest.h>

namespace judge::cli {
namespace {

using Values = std::map<std::string, std::vector<std::string>>;

Problem problem_with_one_case() {
    Problem problem{.derived_time_limit = DerivedTimeLimit()};
    const CaseSettings own{.limits = {.time = 5s, .memory = mebibytes(32)}};
    problem.groups = {{.cases = {{.settings = std::make_shared<const CaseSettings>(own)}}}};
    return problem;
}

TEST(Overrides, ReachEachCaseAndChangeOnlyWhatWasGiven) {
    Problem problem = problem_with_one_case();
    apply_overrides(
        Arguments(Values{{"--time-limit", {"2s"}}, {"--mode", {"Bytes"}}, {"--tolerance", {"0.5"}}}),
        problem);
    const CaseSettings& settings = *problem.groups[0].cases[0].settings;
    EXPECT_TRUE(settings.limits.time == 2s);
    EXPECT_TRUE(settings.limits.memory == mebibytes(32));
    EXPECT_TRUE(settings.comparison == (Comparison{ComparisonMode::bytes, 0.5, 0.5}));
    EXPECT_TRUE(problem.defaults->limits.time == 2s);
    EXPECT_FALSE(problem.derived_time_limit);
}

TEST(Overrides, ThatACheckerMakesIdleAreReported) {
    Problem problem = problem_with_one_case();
    const Arguments arguments(Values{{"--ignore-case", {"true"}}});
    EXPECT_TRUE(notes_on(problem, arguments).empty());
    problem.checking.checker = Tool();
    EXPECT_TRUE(notes_on(problem, arguments).at(0).starts_with("--ignore-case was not applied"));
}

TEST(SessionOptions, LeaveTheTierOpenUnlessOneIsNamed) {
    EXPECT_FALSE(read_session_options(Arguments(Values{{"--sandbox", {"auto"}}})).tier);
    const Session::Options options =
        read_session_options(Arguments(Values{{"--sandbox", {"landlock"}}, {"--jobs", {"3"}}}));
    EXPECT_EQ(options.tier, Tier::landlock);
    EXPECT_EQ(options.jobs, 3U);
    EXPECT_THROW(read_session_options(Arguments(Values{{"--jobs", {"0"}}})), UserError);
}

TEST(FileArguments, MustNameAFile) {
    const TemporaryFolder folder(fs::temp_directory_path());
    write_file(folder.path() / "input", "1 2\r\n");
    EXPECT_EQ(read_file_argument(folder.path() / "input").text(), "1 2\r\n");
    EXPECT_THROW(read_file_argument(folder.path() / "absent"), UserError);
    EXPECT_THROW(read_file_argument(folder.path()), UserError);
}

}  // namespace
}  // namespace judge::cli
