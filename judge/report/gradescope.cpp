#include "report/gradescope.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "words/words.hpp"

namespace judge {
namespace {

Json test_json(const std::string& name, Verdict verdict, bool visible, const std::string& details) {
    return {{"name", name},
            {"status", verdict == Verdict::AC ? "passed" : "failed"},
            {"visibility", visible ? "visible" : "after_published"},
            {"output", in_words(verdict) + "\n" + details}};
}

void add_tests(const SubmissionResult& result, const std::string& prefix, const Exact& weight, Json& tests) {
    const Style plain(false);
    std::vector<bool> is_visible(result.groups.size(), true);
    for (const CaseResult& one : result.cases) {
        if (!one.visible) is_visible[one.group] = false;
        if (!one.visible || one.verdict == Verdict::SKIP) continue;
        tests.push_back(test_json(prefix + one.name, one.verdict, true,
                                  labelled("why", one.message_for_student(), plain) +
                                      (one.evidence ? format_evidence(*one.evidence, plain) : "") +
                                      labelled("hint", one.hint, plain)));
    }
    for (size_t i = 0; i < result.groups.size() && !result.cases.empty(); ++i) {
        const GroupResult& group = result.groups[i];
        if (group.points == 0 && is_visible[i]) continue;
        Json test =
            test_json(prefix + (group.name.empty() ? "cases" : group.name), group.verdict, is_visible[i], "");
        test.update(
            {{"score", to_json(group.score * weight)}, {"max_score", to_json(group.points * weight)}});
        tests.push_back(std::move(test));
    }
}

}  // namespace

std::string gradescope_results(const ClassResults& results, const StudentRecord& student) {
    std::string output;
    for (const FileNote& file : student.files) {
        if (file.fate == FileFate::flagged)
            output += fs::path(file.path).filename().string() + ": " + in_words(file.reason) + "\n";
    }
    Json tests = Json::array();
    for (size_t i = 0; i < results.problems.size(); ++i) {
        const SubmissionResult& result = *student.entries[i].result;
        const AssignedProblem& problem = results.problems[i];
        add_tests(result, results.problems.size() > 1 ? problem.name + ": " : "", problem.weight, tests);
        if (result.cases.empty())
            output += fmt::format("{}: {}\n{}\n", problem.name, in_words(result.verdict), result.message);
    }
    return dump({{"score", to_json(results.total(student).value_or(0))},
                 {"output", printable(output)},
                 {"output_format", "text"},
                 {"test_output_format", "text"},
                 {"test_name_format", "text"},
                 {"visibility", "visible"},
                 {"stdout_visibility", "hidden"},
                 {"tests", std::move(tests)}}) +
           "\n";
}

}  // namespace judge
