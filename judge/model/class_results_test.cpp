#include "model/class_results.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

/// One student, who has 50 of 100 on one problem, and 10 of 20 on another that counts twice.
class Totals : public testing::Test {
protected:
    Totals() { student.entries = {entry_for({.score = 50}), entry_for({.score = 10})}; }

    static Entry entry_for(SubmissionResult result) {
        return {.result = std::make_shared<const SubmissionResult>(std::move(result))};
    }

    std::string total() const {
        const auto sum = results.total(student);
        return sum ? to_string(*sum) : "none";
    }

    ClassResults results{.late_penalty = Exact(1) / 10,
                         .problems = {{.max_score = 100}, {.weight = 2, .max_score = 20}},
                         .students = {StudentRecord()}};
    StudentRecord& student = results.students[0];
};

TEST_F(Totals, AreWeighted) {
    EXPECT_EQ(total(), "70");
    EXPECT_EQ(to_string(results.max_total()), "140");
    EXPECT_FALSE(results.has_judge_error());
}

TEST_F(Totals, LatenessCostsAPartOfAScoreSetByHandButNotOfSuchATotal) {
    student.late = true;
    EXPECT_EQ(total(), "63");
    student.entries[0].manual_score = 80;
    EXPECT_EQ(total(), "90");
    student.manual_total = 77;
    EXPECT_EQ(total(), "77");
}

TEST_F(Totals, AreAbsentUnderAJudgeErrorUntilTheTeacherSettlesIt) {
    student.entries[1] = entry_for({.verdict = Verdict::JE});
    EXPECT_EQ(total(), "none");
    EXPECT_TRUE(results.has_judge_error());

    student.manual_total = 0;
    EXPECT_EQ(total(), "0");
    EXPECT_FALSE(results.has_judge_error());

    student.manual_total.reset();
    student.entries[1].manual_score = 0;
    EXPECT_EQ(total(), "50");
    EXPECT_FALSE(results.has_judge_error());
}

TEST_F(Totals, AreAbsentWhileASecondLookIsHeld) {
    student.entries[0] = entry_for({.score = 0, .second_look = SecondLook{.score = 100}});
    EXPECT_EQ(total(), "none");
    EXPECT_FALSE(results.has_judge_error());

    student.entries[0] = entry_for({.score = 100, .second_look = SecondLook{.is_accepted = true}});
    EXPECT_EQ(total(), "120");
}

TEST(SecondLookRules, ACauseMayHaveAPolicyOfItsOwn) {
    const SecondLookRules rules{.by_cause = {{HomeCause::void_main, SecondLookPolicy::accept}}};
    EXPECT_EQ(rules.policy_for(HomeCause::void_main), SecondLookPolicy::accept);
    EXPECT_EQ(rules.policy_for(HomeCause::exit_code), SecondLookPolicy::hold);
}

}  // namespace
}  // namespace judge
