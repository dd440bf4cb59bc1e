#include <algorithm>

#include "model/result.hpp"

namespace judge {

Verdict overall_verdict(const std::vector<const CaseResult*>& cases) {
    Verdict verdict = Verdict::SKIP;
    for (const CaseResult* result : cases) {
        if (result->verdict == Verdict::JE) return Verdict::JE;
        if (!is_failure(verdict) && result->verdict != Verdict::SKIP) verdict = result->verdict;
    }
    return verdict;
}

const CaseResult* SubmissionResult::deciding_case() const {
    const auto found = std::find_if(cases.begin(), cases.end(),
                                    [&](const CaseResult& result) { return result.verdict == verdict; });
    return verdict == Verdict::AC || found == cases.end() ? nullptr : &*found;
}

Exact total_points(const Problem& problem) {
    Exact total;
    for (const Group& group : problem.groups) total = total + group.points;
    return total;
}

void share_points(const Problem& problem, std::vector<TestCase>& cases) {
    std::vector<Exact> weights(problem.groups.size());
    for (const TestCase& test : cases) weights[test.group] = weights[test.group] + test.settings->weight;
    for (TestCase& test : cases) {
        const Group& group = problem.groups[test.group];
        test.points = group.scoring != Scoring::each ? group.points
                      : weights[test.group] == 0     ? 0
                                                 : group.points * test.settings->weight / weights[test.group];
    }
}

void score_submission(const Problem& problem, const std::vector<TestCase>& cases, SubmissionResult& result) {
    std::vector<std::vector<const CaseResult*>> by_group(problem.groups.size());
    std::vector<const CaseResult*> all;
    result.groups.clear();
    for (const Group& group : problem.groups)
        result.groups.push_back({group.name, Verdict::AC, 0, group.points});
    for (size_t i = 0; i < cases.size(); ++i) {
        const size_t group = cases[i].group;
        const Exact earned = result.cases[i].credit * cases[i].points;
        Exact& score = result.groups[group].score;
        switch (problem.groups[group].scoring) {
            case Scoring::all:
                score = by_group[group].empty() ? earned : std::min(score, earned);
                break;
            case Scoring::each:
                score = score + earned;
                break;
            case Scoring::pooled:
                score = std::min(score + earned, problem.groups[group].points);
                break;
            case Scoring::best:
                score = std::max(score, earned);
                break;
        }
        by_group[group].push_back(&result.cases[i]);
        all.push_back(&result.cases[i]);
    }
    Exact total;
    for (size_t group = 0; group < by_group.size(); ++group) {
        result.groups[group].verdict = overall_verdict(by_group[group]);
        total = total + result.groups[group].score;
    }
    result.verdict = overall_verdict(all);
    result.max_score = total_points(problem);
    result.score = result.verdict == Verdict::JE ? std::nullopt : std::optional(total);
}

}  // namespace judge
