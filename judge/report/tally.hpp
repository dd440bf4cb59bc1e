// Counts that several reports show. No score is computed from them.
#pragma once

#include "model/result.hpp"

namespace judge {

struct GroupTally {
    size_t cases = 0;
    size_t passed = 0;
    size_t skipped = 0;
    bool has_hidden_case = false;
};

/// One for each of `result.groups`. Each case must belong to one of them.
std::vector<GroupTally> tally_groups(const SubmissionResult& result);

}  // namespace judge
