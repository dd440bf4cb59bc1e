// A folder of inputs and answers that nothing describes. Its cases share 100 points.
#include "problem/data_files.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

/// Whoever wrote one of these meant it to hold, and would not notice that it does not.
void report_misnamed_judge_yaml(const fs::path& folder, Diagnostics& diagnostics) {
    for (const char* name : {"judge.yml", "Judge.yaml", "judge.yaml.txt"}) {
        if (!fs::exists(folder / name)) continue;
        diagnostics.push_back(
            {.file = folder / name, .message = "this file is not read", .hint = "rename it to judge.yaml"});
    }
}

}  // namespace

Problem read_plain_folder(const fs::path& folder, Diagnostics& diagnostics) {
    report_misnamed_judge_yaml(folder, diagnostics);
    Problem problem;
    Group group{.points = usual_total_points, .scoring = Scoring::each};
    group.cases = paired_cases(folder, problem, diagnostics);
    problem.groups.push_back(std::move(group));
    return problem;
}

}  // namespace judge
