#include "report/csv.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

TEST(Csv, HasARowForEachStudentAndNoGradeInDoubt) {
    ClassResults results =
        class_of({right_program(), unrun_program(Verdict::JE, "no disk"), wrong_program()});
    results.students[0].id = "17";
    results.students[0].late = true;
    results.students[2].entries[0].manual_score = 50;
    results.students[2].manual_total = 55;
    EXPECT_EQ(grades_csv(results),
              "\xEF\xBB\xBF"
              "Student,Student ID,\"sum\",Total,Out of,Late,Notes\r\n"
              "\"Synthetic s1\",\"17\",100,100,100,yes,\"\"\r\n"
              "\"Synthetic s2\",\"\",,,100,,\"sum: judge error: no disk\"\r\n"
              "\"Synthetic s3\",\"\",50,55,100,,\"sum: set by hand; total set by hand\"\r\n");
}

TEST(Csv, NoCellRunsAsAFormula) {
    ClassResults results = class_of({right_program()});
    for (const std::string start : {"=", "+", "-", "@", " ="}) {
        results.students[0].name = start + "1,\"2\"\n";
        EXPECT_HAS(grades_csv(results), "\r\n\"'" + start + "1,\"\"2\"\"\\n\",");
    }
}

}  // namespace
}  // namespace judge::samples
