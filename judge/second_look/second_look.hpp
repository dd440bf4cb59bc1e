// Judges a failed program again without each cause that its symptoms point to.
//
// Causes hide each other: a missing conio.h stops the compiler before it sees void main. So whenever a cure
// changes how the program fails, the new symptoms are read in turn. Only a higher score counts in the end,
// and only the causes that it needs are named. A program that passes, or shows no symptom, costs no run.
#pragma once

#include "second_look/cure.hpp"

namespace judge {

struct BetterResult {
    SecondLook look{};
    SubmissionResult result{};  ///< Without the causes. The strict one if they cannot be removed here.
    size_t reading = 0;
};

using VariantJudge = std::function<SubmissionResult(const Variant&)>;

/// `readings` are the ways to put the student's files together, and `strict` is the result of the first.
/// Causes that the rules turn off are not tried. Throws Fault if a try ends in a judge error.
std::optional<BetterResult> take_second_look(const std::vector<Sources>& readings,
                                             const SubmissionResult& strict, const BuildRules& building,
                                             const SecondLookRules& rules, const VariantJudge& judge);

}  // namespace judge
