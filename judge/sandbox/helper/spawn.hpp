#pragma once

#include "sandbox/helper/confinement.hpp"

namespace judge::helper {

struct Child {
    pid_t pid = 0;
    Fd pidfd;
    int exec_error = 0;
};

/// Starts the job's program as the leader of a new process group. The child must be reaped even if exec
/// failed.
Child spawn(Job& job, const Place& place, const Confinement& confinement);

}  // namespace judge::helper
