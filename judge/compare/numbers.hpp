#pragma once

#include "model/problem.hpp"

namespace judge {

/// Longer tokens are compared as text.
inline constexpr size_t longest_number = 1000;

/// Whether both tokens are finite decimal numbers within the comparison's tolerance.
bool within_tolerance(std::string_view expected, std::string_view actual, const Comparison& comparison);

/// How much of each text consists of whole tokens that match, as text or within the tolerance. Both texts
/// must start between tokens; the last token of each is left alone, since it may be cut off.
std::pair<size_t, size_t> skip_close_tokens(std::string_view expected, std::string_view actual,
                                            const Comparison& comparison);

}  // namespace judge
