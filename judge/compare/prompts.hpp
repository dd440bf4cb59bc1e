// Tells a right answer that is wrapped in prompts, labels, units or punctuation from a wrong one. It is a
// guess, good for a hint and never for a verdict.
#pragma once

#include "model/problem.hpp"

namespace judge {

/// True for the answer "7" in "Enter 2 numbers: The sum is 7.", and false for the answer "2".
/// Meant for a few kilobytes: at worst it takes time in proportion to the product of the lengths.
bool is_answer_among_other_text(std::string_view answer, std::string_view output,
                                const Comparison& comparison);

}  // namespace judge
