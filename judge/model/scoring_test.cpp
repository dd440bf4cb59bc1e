#include "model/scoring.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

class Scores : public testing::Test {
protected:
    /// With a case for each weight.
    void add_group(Scoring scoring, int points, const std::vector<int>& weights) {
        for (const int weight : weights) {
            cases.push_back(
                {.group = problem.groups.size(),
                 .settings = std::make_shared<const CaseSettings>(CaseSettings{.weight = weight})});
        }
        problem.groups.push_back({.name = "group", .points = points, .scoring = scoring});
        share_points(problem, cases);
    }

    SubmissionResult scored(std::vector<CaseResult> results) const {
        SubmissionResult result{.cases = std::move(results)};
        score_submission(problem, cases, result);
        return result;
    }

    std::string score_of(std::vector<CaseResult> results) const {
        return to_string(scored(std::move(results)).score.value());
    }

    static CaseResult earning(int percent) {
        return {.verdict = Verdict::WA, .credit = Exact(percent) / 100};
    }

    Problem problem;
    std::vector<TestCase> cases;
    CaseResult right{.verdict = Verdict::AC, .credit = 1};
    CaseResult wrong{.verdict = Verdict::WA};
    CaseResult slow{.verdict = Verdict::TLE};
    CaseResult skipped{.verdict = Verdict::SKIP};
    CaseResult faulty{.verdict = Verdict::JE};
};

TEST_F(Scores, AllGivesTheLeastCredit) {
    add_group(Scoring::all, 40, {1, 9});
    EXPECT_EQ(score_of({right, right}), "40");
    EXPECT_EQ(score_of({right, wrong}), "0");
    EXPECT_EQ(score_of({right, skipped}), "0");
    EXPECT_EQ(score_of({earning(25), earning(50)}), "10");
}

TEST_F(Scores, BestGivesTheGreatestCredit) {
    add_group(Scoring::best, 40, {1, 1});
    EXPECT_EQ(score_of({wrong, right}), "40");
    EXPECT_EQ(score_of({earning(50), earning(25)}), "20");
}

TEST_F(Scores, EachSharesThePointsByWeight) {
    add_group(Scoring::each, 40, {1, 3, 0});
    EXPECT_EQ(score_of({right, wrong, right}), "10");
    EXPECT_EQ(score_of({right, earning(50), wrong}), "25");
}

TEST_F(Scores, ThirdsAddUpExactly) {
    add_group(Scoring::each, 100, {1, 1, 1});
    EXPECT_TRUE(scored({right, right, right}).score == Exact(100));
    EXPECT_TRUE(scored({right, wrong, wrong}).score == Exact(100) / 3);
}

TEST_F(Scores, PooledAddsUpToAtMostThePoints) {
    add_group(Scoring::pooled, 40, {1, 1});
    EXPECT_EQ(score_of({earning(25), earning(50)}), "30");
    EXPECT_EQ(score_of({earning(75), earning(50)}), "40");
}

TEST_F(Scores, AGroupWithNoCaseOrNoWeightEarnsNothing) {
    add_group(Scoring::all, 10, {});
    add_group(Scoring::each, 20, {0});
    EXPECT_EQ(score_of({right}), "0");
    EXPECT_EQ(scored({right}).groups.at(0).verdict, Verdict::SKIP);
}

TEST_F(Scores, GroupsAreScoredApartAndMayBeScoredAgain) {
    add_group(Scoring::all, 40, {1});
    add_group(Scoring::all, 60, {1, 1});
    SubmissionResult result = scored({right, right, slow});
    score_submission(problem, cases, result);

    EXPECT_EQ(to_string(result.score.value()), "40");
    EXPECT_EQ(to_string(result.max_score), "100");
    ASSERT_EQ(result.groups.size(), 2U);
    EXPECT_EQ(result.groups[0].verdict, Verdict::AC);
    EXPECT_EQ(result.groups[1].verdict, Verdict::TLE);
    EXPECT_EQ(to_string(result.groups[1].points), "60");
}

TEST_F(Scores, TheFirstFailureDecides) {
    add_group(Scoring::each, 100, {1, 1, 1, 1});
    const SubmissionResult failed = scored({right, skipped, slow, wrong});
    EXPECT_EQ(failed.verdict, Verdict::TLE);
    EXPECT_EQ(failed.deciding_case(), &failed.cases[2]);

    const SubmissionResult accepted = scored({skipped, right, right, skipped});
    EXPECT_EQ(accepted.verdict, Verdict::AC);
    EXPECT_EQ(accepted.deciding_case(), nullptr);
    EXPECT_EQ(SubmissionResult{.verdict = Verdict::CE}.deciding_case(), nullptr);
}

TEST_F(Scores, AJudgeErrorOutranksAFailureAndLeavesNoScore) {
    add_group(Scoring::each, 100, {1, 1, 1});
    const SubmissionResult result = scored({wrong, faulty, right});
    EXPECT_EQ(result.verdict, Verdict::JE);
    EXPECT_FALSE(result.score);
    EXPECT_EQ(to_string(result.max_score), "100");
}

}  // namespace
}  // namespace judge
