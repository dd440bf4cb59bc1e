// The verdicts, by the names that contests and the reports use.
#pragma once

#include <string>

#include "base/reflection.hpp"

namespace judge {

/// JE is a failure of the judge or of the setter's programs, and SKIP means that nothing ran.
JUDGE_ENUM(Verdict, AC, WA, TLE, MLE, OLE, RE, CE, JE, SKIP);

inline std::string to_string(Verdict verdict) {
    return std::string(name_of(verdict));
}

/// Whether the candidate is to blame.
inline bool is_failure(Verdict verdict) {
    return verdict != Verdict::AC && verdict != Verdict::JE && verdict != Verdict::SKIP;
}

}  // namespace judge
