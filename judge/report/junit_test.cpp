#include "report/junit.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

TEST(Junit, CountsEachOutcome) {
    SubmissionResult result = wrong_program("x");
    result.cases.push_back({.name = "broken", .verdict = Verdict::JE, .cause = quoted_cause("no disk")});
    result.cases.push_back({.name = "later"});
    const std::string xml = junit_report({to_junit(result), to_junit(right_program())}, "landlock");
    EXPECT_HAS(xml, R"(<testsuites tests="6" failures="1" errors="1" )");
    EXPECT_HAS(xml, R"(<testsuite name="sum: mine.c" tests="2" failures="0" errors="0" time="0.003" )");
    EXPECT_HAS(xml, R"(skipped="1">)");
    EXPECT_HAS(xml, R"(<property name="sandbox" value="landlock" />)");
    EXPECT_HAS(xml, R"(<failure message="WA: x why">    input     x in)");
    EXPECT_HAS(xml, R"(<error message="JE: no disk">no disk</error>)");
    EXPECT_HAS(xml, R"(<skipped message="SKIP: " />)");
}

TEST(Junit, AClassNamesSuitesByStudent) {
    const std::vector<JunitSuite> suites =
        to_junit(class_of({right_program(), unrun_program(Verdict::CE, "no")}));
    ASSERT_EQ(suites.size(), 2);
    EXPECT_EQ(suites[0].name, "sum: s1");
    EXPECT_HAS(junit_report(suites, ""), R"(<testcase classname="sum: s2" name="program" )");
    EXPECT_HAS(junit_report(suites, ""), R"(<failure message="CE: compile error">no</failure>)");
}

TEST(Junit, TextStaysText) {
    SubmissionResult result = unrun_program(Verdict::CE, hostile);
    result.submission = hostile;
    const std::string xml = junit_report({to_junit(result), to_junit(wrong_program(hostile))}, "none");
    EXPECT_LACKS(xml, "<img");
    EXPECT_LACKS(xml, "\x1b");
    EXPECT_TRUE(is_utf8(xml));
}

}  // namespace
}  // namespace judge::samples
