#include "report/verification.hpp"

#include "report/samples.hpp"

namespace judge::samples {
namespace {

VerificationRun run_with_a_warning(bool strict) {
    const Diagnostic slow{
        .file = "/w/a,b/judge.yaml", .line = 4, .message = "90% | @all", .hint = "raise it"};
    const Verification problem{.path = "/w/a,b",
                               .checks = {{.name = "cases", .detail = {.message = "3 cases"}},
                                          {.name = "limit", .status = CheckStatus::warning, .detail = slow},
                                          {.name = "limit", .status = CheckStatus::skipped}}};
    return {.sandbox = "none", .strict = strict, .problems = {problem}};
}

TEST(Verification, AWarningPassesInEveryReport) {
    const VerificationRun run = run_with_a_warning(false);
    const std::string text = format_verification(run, run.problems[0], plain, false);
    EXPECT_HAS(text, "warn /w/a,b (1 check passed)\n  warn limit: /w/a,b/judge.yaml:4");
    EXPECT_HAS(text, "  skip limit: \n");
    EXPECT_LACKS(text, "3 cases");
    EXPECT_HAS(format_verification(run, run.problems[0], plain, true), "  ok   cases: 3 cases\n");
    EXPECT_EQ(summarize(run), "1 problem: 1 passed, 0 failed; 1 warning; 1 check skipped");
    EXPECT_HAS(junit_report(to_junit(run), "none"), "<system-out>/w/a,b/judge.yaml:4");
    EXPECT_HAS(verification_json(run), R"("passed":true)");
    EXPECT_HAS(github_annotations(run, "/w"), "::warning ");
    EXPECT_HAS(github_summary(run), "| passed |");
}

TEST(Verification, AWarningFailsInEveryReportIfStrict) {
    const VerificationRun run = run_with_a_warning(true);
    EXPECT_HAS(format_verification(run, run.problems[0], plain, false), "FAIL /w/a,b");
    EXPECT_HAS(summarize(run), "0 passed, 1 failed");
    EXPECT_EQ(to_junit(run)[0].cases[1].status, JunitCase::Status::failed);
    EXPECT_HAS(verification_json(run), R"("passed":false)");
    EXPECT_HAS(github_annotations(run, "/w"), "::error ");
    EXPECT_HAS(github_summary(run), "| **failed** |");
}

TEST(Verification, JunitTellsChecksOfOneNameApart) {
    VerificationRun run = run_with_a_warning(false);
    run.problems[0].checks[2].status = CheckStatus::error;
    const JunitCase test = to_junit(run)[0].cases[2];
    EXPECT_EQ(test.name, "limit (2)");
    EXPECT_EQ(test.status, JunitCase::Status::error);
}

TEST(Verification, JsonKeepsItsReleasedFields) {
    const Json json = Json::parse(verification_json(run_with_a_warning(true)));
    EXPECT_EQ(json["strict"], true);
    EXPECT_EQ(json["problems"][0]["checks"][1], Json::parse(R"({
        "name": "limit", "status": "warning", "message": "90% | @all", "hint": "raise it",
        "file": "/w/a,b/judge.yaml", "line": 4})"));
}

TEST(Verification, TextStaysTextOnGithub) {
    const VerificationRun run = run_with_a_warning(false);
    EXPECT_EQ(github_annotations(run, "/w"),
              "::warning file=a%2Cb/judge.yaml,line=4,title=limit::90%25 | @all%0Ahint: raise it\n");
    EXPECT_HAS(github_summary(run), "| limit&#58; 90% &#124; &#64;all<br>limit&#58;  |\n");
}

}  // namespace
}  // namespace judge::samples
