#include "grading/outputs.hpp"

#include "grading/testing.hpp"

namespace judge {
namespace {

class OutputsTest : public CourseTest {
protected:
    ClassResults class_of(const std::string& key) {
        return grade({student_with(key, {{"x.py", "only_small"}})});
    }

    fs::path out_ = bench_.folder() / "graded";
};

TEST_F(OutputsTest, WritesEachReportAndTheSources) {
    write_outputs(out_, class_of("synthetic01"), "filled in");
    for (const char* name : {"grades.csv", "results.json", "index.html", "feedback/synthetic01.html"})
        EXPECT_TRUE(contains(read_file(out_ / name), "synthetic01")) << name;
    EXPECT_EQ(read_file(out_ / "gradebook.csv"), "filled in");
    EXPECT_EQ(read_file(out_ / "sources/double/synthetic01/solution.py"), "only_small");
    EXPECT_FALSE(fs::exists(out_ / "feedback/moodle.zip"));
}

TEST_F(OutputsTest, LeavesNothingThatDisagreesWithTheNewGrades) {
    write_outputs(out_, class_of("a"), "old grades");
    write("graded/.feedback.partial/left-by-a-kill.html", "");
    write_outputs(out_, class_of("b"), std::nullopt);
    EXPECT_EQ(list_folder(out_ / "feedback"), std::vector{out_ / "feedback/b.html"});
    EXPECT_EQ(list_folder(out_ / "sources/double"), std::vector{out_ / "sources/double/b"});
    EXPECT_FALSE(fs::exists(out_ / "gradebook.csv"));
    EXPECT_EQ(read_file(out_ / "gradebook.previous.csv"), "old grades");
}

TEST_F(OutputsTest, AFailureHalfWayLeavesTheOldFeedbackWhole) {
    write_outputs(out_, class_of("a"), std::nullopt);
    ClassResults results = class_of("b");
    results.students.push_back(results.students[0]);
    results.students[1].key = std::string(1000, 'x');
    EXPECT_THROW(write_outputs(out_, results, std::nullopt), std::exception);
    EXPECT_EQ(list_folder(out_ / "feedback"), std::vector{out_ / "feedback/a.html"});
    EXPECT_FALSE(fs::exists(out_ / ".feedback.partial"));
}

TEST_F(OutputsTest, PacksFeedbackUnderMoodlesNames) {
    ClassResults results = class_of("a");
    results.students[0].moodle_folder = "Synthetic One_1_assignsubmission_file";
    write_outputs(out_, results, std::nullopt);
    std::vector<std::string> names;
    read_archive(Blob::of_file(out_ / "feedback/moodle.zip"), bench_.folder(),
                 [&](const ArchiveMember& member) { names.push_back(member.name); });
    EXPECT_EQ(join(names, " "), "Synthetic One_1_assignsubmission_file/feedback.html");
}

TEST_F(OutputsTest, ReplacesOnlyWhatAGradingWrote) {
    EXPECT_NO_THROW(check_output_folder(out_, {bench_.folder(), ""}));
    write("graded/grades.csv", "the teacher's own");
    EXPECT_THROW(check_output_folder(out_, {}), UserError);
    EXPECT_THROW(check_output_folder(out_ / "grades.csv", {}), UserError);

    write_outputs(out_, class_of("a"), "filled in");
    EXPECT_NO_THROW(check_output_folder(out_, {out_ / "download.zip", ""}));
    for (const char* input : {".", "sources/double", "gradebook.csv"})
        EXPECT_THROW(check_output_folder(out_, {out_ / input}), UserError) << input;
}

}  // namespace
}  // namespace judge
