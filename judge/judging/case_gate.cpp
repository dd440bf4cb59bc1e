#include "judging/case_gate.hpp"

namespace judge {

CaseGate::CaseGate(const Suite& suite, StopRule rule)
    : suite_(suite), rule_(rule), first_failures_(suite.problem.groups.size()) {}

bool CaseGate::depends_on_failed_group(size_t group) const {
    const std::vector<Group>& groups = suite_.problem.groups;
    if (groups[group].depends.empty()) return false;

    // A group that was skipped has not been passed either.
    std::vector<bool> is_skipped(group + 1);
    for (size_t later = 0; later <= group; ++later) {
        is_skipped[later] = std::ranges::any_of(groups[later].depends, [&](size_t earlier) {
            return is_skipped[earlier] || first_failures_[earlier].has_value();
        });
    }
    return is_skipped[group];
}

bool CaseGate::needs(size_t index) const {
    const auto came_before = [&](const std::optional<Failure>& failure) {
        return failure && failure->index < index;
    };
    if (rule_ == StopRule::submission) return std::ranges::none_of(first_failures_, came_before);

    const size_t group = suite_.cases[index].group;
    const Group& rules = suite_.problem.groups[group];
    if (const std::optional<Failure>& failure = first_failures_[group]; failure && came_before(failure)) {
        const bool is_group_lost = rules.scoring == Scoring::all && failure->earned_nothing;
        if (rules.stops_at_failure || (rule_ == StopRule::group && is_group_lost)) return false;
    }
    return !depends_on_failed_group(group);
}

void CaseGate::note(size_t index, const CaseResult& result) {
    if (result.verdict == Verdict::AC) return;
    std::optional<Failure>& first = first_failures_[suite_.cases[index].group];
    if (!first || index < first->index) first = Failure{index, result.credit == 0};
}

}  // namespace judge
