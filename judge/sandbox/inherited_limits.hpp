// Whether a `ulimit` of the user's shell may be why a program failed. The helper lifts every soft limit, so
// only hard ones matter. The kernel does not say when it enforces most of them, so this errs towards blaming
// the limit: a grade that is held costs less than a wrong one.
#pragma once

#include <sys/resource.h>

#include "sandbox/sandbox.hpp"

namespace judge {

struct HardLimits {
    rlim_t address_space = RLIM_INFINITY;
    rlim_t data = RLIM_INFINITY;
    rlim_t stack = RLIM_INFINITY;
    rlim_t file_size = RLIM_INFINITY;
    rlim_t cpu_seconds = RLIM_INFINITY;
    rlim_t open_files = RLIM_INFINITY;
    /// The limit on processes counts all of the user's threads. This is what they leave of it.
    rlim_t spare_threads = RLIM_INFINITY;
};

/// The judge's own, which its programs inherit.
HardLimits current_hard_limits();

/// `none` for a run that exited with 0 or that the sandbox stopped. Of several, the likeliest.
InheritedLimit limit_to_blame(const RunResult& run, const Resources& resources, const HardLimits& limits);
/// By the current limits, which are read only after a failure.
InheritedLimit limit_to_blame(const RunResult& run, const Resources& resources);

}  // namespace judge
