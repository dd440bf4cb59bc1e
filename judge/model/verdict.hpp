#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE, SKIP };

inline constexpr std::array<std::string_view, 9> verdict_names{"AC", "WA", "TLE", "MLE", "OLE",
                                                               "RE", "CE", "JE",  "SKIP"};

inline std::string to_string(Verdict verdict) {
    return std::string(verdict_names[static_cast<size_t>(verdict)]);
}

inline std::string in_words(Verdict verdict) {
    return std::array{"accepted",
                      "wrong answer",
                      "time limit exceeded",
                      "memory limit exceeded",
                      "output limit exceeded",
                      "run-time error",
                      "compile error",
                      "judge error",
                      "skipped"}[static_cast<size_t>(verdict)];
}

/// Whether the candidate is to blame.
inline bool is_failure(Verdict verdict) {
    return verdict != Verdict::AC && verdict != Verdict::JE && verdict != Verdict::SKIP;
}

}  // namespace judge
