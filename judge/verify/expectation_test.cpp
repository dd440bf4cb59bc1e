#include "verify/expectation.hpp"

#include "prepare/testing.hpp"

namespace judge {
namespace {

/// It passes the group "small", and gets WA and then TLE in "large".
SubmissionResult mixed_result() {
    return {
        .verdict = Verdict::WA,
        .score = Exact(100) / 3,
        .max_score = 100,
        .groups = {{.name = "small", .score = Exact(100) / 3}, {.name = "large"}},
        .cases = {{.name = "small/1", .verdict = Verdict::AC},
                  {.name = "large/1", .group = 1, .verdict = Verdict::WA, .cause = quoted_cause("too big")},
                  {.name = "large/2", .group = 1, .verdict = Verdict::TLE},
                  {.name = "large/3", .group = 1}}};
}

std::string shortfall_of(const Expectation& expectation, const SubmissionResult& result = mixed_result()) {
    return check_expectation(expectation, result).value_or("");
}

TEST(Expectations, OfVerdicts) {
    using enum Verdict;
    EXPECT_EQ(shortfall_of({.first = {RE, WA}, .permitted = {AC, WA, TLE}, .required = {TLE}}), "");
    EXPECT_EQ(shortfall_of({.first = {AC, TLE}}), "expected AC or TLE, got WA on large/1: too big");
    EXPECT_EQ(shortfall_of({.permitted = {AC, WA}}), "expected only AC or WA, got TLE on large/2");
    EXPECT_EQ(shortfall_of({.required = {RE}}), "expected RE on some case, got WA");
}

TEST(Expectations, OfMessages) {
    EXPECT_EQ(shortfall_of({.message = "big"}), "");
    EXPECT_EQ(shortfall_of({.message = "small"}), "no case has the message 'small'");
}

TEST(Expectations, OfScores) {
    const Exact third = Exact(3333) / 100;
    EXPECT_EQ(shortfall_of({.score = {{third, third}}, .partial = true}), "");
    EXPECT_EQ(shortfall_of({.score = {{33, 33}}}), "expected a score of 33, got 33.33");
    EXPECT_EQ(shortfall_of({.score = {{40, 60}}}), "expected a score of 40 to 60, got 33.33");
    EXPECT_EQ(shortfall_of({.scope = "large", .partial = true}), "in large: expected a partial score, got 0");
}

TEST(Expectations, AScopeIsAGroupOrAPatternForCases) {
    EXPECT_EQ(shortfall_of({.scope = "small", .first = {Verdict::AC}}), "");
    EXPECT_EQ(shortfall_of({.scope = "*/2", .first = {Verdict::TLE}}), "");
    EXPECT_EQ(shortfall_of({.scope = "small", .first = {Verdict::WA}}), "in small: expected WA, got AC");
}

TEST(Expectations, ACompileErrorMustBeExpectedAndAJudgeErrorCannotBe) {
    SubmissionResult result{.verdict = Verdict::CE, .cause = quoted_cause("why")};
    EXPECT_EQ(shortfall_of({.first = {Verdict::CE}}, result), "");
    EXPECT_EQ(shortfall_of({.score = {{0, 0}}}, result), "it does not compile:\nwhy");
    result.verdict = Verdict::JE;
    EXPECT_EQ(shortfall_of({}, result), "judge error: why");
}

}  // namespace
}  // namespace judge
