#include "report/tally.hpp"

namespace judge {

std::vector<GroupTally> tally_groups(const SubmissionResult& result) {
    std::vector<GroupTally> tallies(result.groups.size());
    for (const CaseResult& one : result.cases) {
        GroupTally& tally = tallies.at(one.group);
        ++tally.cases;
        if (one.verdict == Verdict::AC) ++tally.passed;
        if (one.verdict == Verdict::SKIP) ++tally.skipped;
        if (!one.visible) tally.has_hidden_case = true;
    }
    return tallies;
}

}  // namespace judge
