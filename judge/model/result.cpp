#include "model/result.hpp"

#include <algorithm>

namespace judge {

const CaseResult* SubmissionResult::deciding_case() const {
    if (verdict == Verdict::AC) return nullptr;
    const auto found = std::ranges::find(cases, verdict, &CaseResult::verdict);
    return found == cases.end() ? nullptr : &*found;
}

}  // namespace judge
