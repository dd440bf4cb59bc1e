// Starts a job's program: confined, limited, and with nothing of the helper's but what it is meant to
// inherit.
#pragma once

#include "sandbox/helper/confinement.hpp"

namespace judge::helper {

struct Child {
    pid_t pid = 0;
    Fd pidfd;  ///< Readable once it has ended.
    int exec_error = 0;
};

/// Starts the program as the leader of a new process group, and closes the job's streams. The child must be
/// reaped even if exec failed. Throws if it could not be made, or confined.
Child spawn(Job& job, const Place& place, const Confinement& confinement);

}  // namespace judge::helper
