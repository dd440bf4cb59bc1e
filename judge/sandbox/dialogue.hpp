// Two programs that talk to each other, through the judge, so that it knows who ended first.
#pragma once

#include <functional>

#include "sandbox/sandbox.hpp"

namespace judge {

struct Dialogue {
    RunResult candidate;
    RunResult interactor;
    /// The candidate ended, and the interactor went on until it was shown the end of its input.
    bool candidate_ended_first = false;
    /// The start of what was said: "> " before the candidate's lines, "< " before the interactor's.
    std::string transcript;
};

/// The candidate's wall limit covers only the time in which the interactor is not computing.
/// When the interactor ends and `is_satisfied` does not hold of it, the candidate is stopped.
Dialogue run_dialogue(Sandbox& candidate_box, const Command& candidate, Sandbox& interactor_box,
                      const Command& interactor, const std::function<bool(const RunResult&)>& is_satisfied);

}  // namespace judge
