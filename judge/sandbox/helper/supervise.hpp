// The life of one job: start, watch, stop, and add up.
#pragma once

#include "sandbox/helper/confinement.hpp"

namespace judge::helper {

/// Runs a job to its end, and leaves none of its processes, and nothing in its folder that the judge cannot
/// remove. `listener` is the filter's, or empty if there is no filter. Throws if the job cannot be confined.
Usage supervise(Job& job, Confinement& confinement, const Fd& listener);

}  // namespace judge::helper
