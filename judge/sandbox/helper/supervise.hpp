#pragma once

#include "sandbox/helper/confinement.hpp"

namespace judge::helper {

/// Runs a job to its end, and leaves none of its processes. `listener` is the filter's, or -1.
Usage supervise(Job& job, Confinement& confinement, int listener);

void send_reply(const protocol::Reply& reply);

}  // namespace judge::helper
