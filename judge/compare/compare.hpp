// Compares two outputs of any size in bounded memory. CRLF equals LF in every mode.
#pragma once

#include "model/result.hpp"

namespace judge {

/// Where the two first differ, as byte offsets.
struct Mismatch {
    uint64_t expected;
    uint64_t actual;
};

std::optional<Mismatch> find_mismatch(const Blob& expected, const Blob& actual, const Comparison& comparison);

/// Returns "line 3, column 5: expected 2, found -1", and puts the two lines into `evidence`.
std::string explain_mismatch(const Blob& expected, const Blob& actual, Mismatch mismatch,
                             const Comparison& comparison, Evidence& evidence);

/// A plain word on why a wrong answer is wrong, where the evidence is clear; else "". It quotes neither side.
std::string hint_for(const Blob& expected, const Blob& actual, const Comparison& comparison);

}  // namespace judge
