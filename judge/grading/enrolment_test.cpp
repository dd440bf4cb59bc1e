#include "grading/testing.hpp"

namespace judge {
namespace {

class EnrolmentTest : public testing::Test {
protected:
    std::vector<Enrolled> enrolled() const { return enrol(roster_.students, assignment_); }
    void set_by_hand(const std::string& student, const std::string& problem = "") {
        assignment_.overrides = {{{.student = student}, problem, 7}};
    }

    std::string late_keys() const {
        std::vector<std::string> keys;
        for (const Enrolled& one : enrolled()) {
            if (one.student.late) keys.push_back(one.student.key);
        }
        return join(keys, " ");
    }
    std::string notices() const { return join(idle_settings(assignment_, roster_), "\n"); }

    Assignment assignment_{.parts = {{.problem = {.name = "sum"}}, {.problem = {.name = "maze"}}}};
    Roster roster_{.platform = "plain",
                   .students = {{{.name = "Synthetic Twin", .id = "101", .key = "twin_101"}},
                                {{.name = "Synthetic Twin", .id = "102", .key = "twin_102"}},
                                {{.name = "Synthetic Solo", .key = "solo"}}}};
};

TEST_F(EnrolmentTest, IsLateOnlyAfterTheDueSecond) {
    roster_.students[0].submitted_at = "20260331235959";
    roster_.students[1].submitted_at = "20260401000000";
    EXPECT_EQ(late_keys(), "");
    assignment_.due = "20260331235959";
    EXPECT_EQ(late_keys(), "twin_102");
    roster_.students[2].late = true;
    EXPECT_EQ(late_keys(), "twin_102 solo");
}

TEST_F(EnrolmentTest, FindsAStudentByIdKeyOrName) {
    for (const auto& [mention, key] :
         {std::pair{"102", "twin_102"}, {"twin_101", "twin_101"}, {"synthetic SOLO", "solo"}}) {
        assignment_.late_students = {{.student = mention}};
        EXPECT_EQ(late_keys(), key);
    }
    assignment_.late_students = {{.student = "nobody"}};
    EXPECT_THROW(enrolled(), UserError);
}

TEST_F(EnrolmentTest, NeverChoosesBetweenNamesakes) {
    set_by_hand("Synthetic Twin");
    EXPECT_TRUE(contains(refusal_of([&] { enrolled(); }), "twin_101, twin_102"));
}

TEST_F(EnrolmentTest, AnEmptyNameIsNotThatOfAStudentWithoutAnId) {
    set_by_hand("");
    EXPECT_THROW(enrolled(), UserError);
}

TEST_F(EnrolmentTest, AnOverrideIsForOneStudentAndOneProblem) {
    set_by_hand("102", "maze");
    const std::vector<Enrolled> all = enrolled();
    ASSERT_EQ(all.size(), 3U);
    EXPECT_TRUE(all[1].manual_scores.at(1) == Exact(7));
    EXPECT_FALSE(all[1].manual_scores.at(0));
    EXPECT_FALSE(all[1].manual_total);
    EXPECT_FALSE(all[0].manual_scores.at(1));
}

TEST_F(EnrolmentTest, AStudentWithOnlyOverridesIsAddedOnce) {
    set_by_hand("Synthetic Absent");
    assignment_.overrides.push_back({{.student = "Synthetic Absent"}, "sum", 3});
    const std::vector<Enrolled> all = enrolled();
    ASSERT_EQ(all.size(), 4U);
    EXPECT_EQ(all[3].student.name, "Synthetic Absent");
    EXPECT_TRUE(all[3].manual_total == Exact(7));
    EXPECT_TRUE(all[3].manual_scores.at(0) == Exact(3));
}

TEST_F(EnrolmentTest, ReportsADueDateThatCannotApply) {
    assignment_.due = "20260331235959";
    EXPECT_TRUE(contains(notices(), "due date was not applied"));
    roster_.students[0].submitted_at = "20260101000000";
    EXPECT_TRUE(contains(notices(), "2 students"));
    roster_.students.resize(1);
    EXPECT_EQ(notices(), "");
}

TEST_F(EnrolmentTest, ReportsAPenaltyThatCannotApply) {
    EXPECT_EQ(notices(), "");
    assignment_.late_penalty = Exact(1) / 10;
    EXPECT_TRUE(contains(notices(), "penalty was not applied"));
    roster_.platform = "canvas";
    EXPECT_EQ(notices(), "");
}

}  // namespace
}  // namespace judge
