#pragma once

#include <linux/seccomp.h>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/group.hpp"

namespace judge::helper {

/// Answers the calls that the filter cannot decide alone. It reads only their registers, never the
/// program's memory, so the program cannot change a call after it was approved.
class Referee {
public:
    Referee(int listener, const Job& job, const Place& place, const ProcessGroup& group, Usage& usage)
        : listener_(listener), job_(job), place_(place), group_(group), usage_(usage) {}

    void answer_next_call();

private:
    /// 0 to let the call go ahead, or an errno.
    int decide(const seccomp_data& call);
    int admit_task(uint64_t clone_flags);
    int admit_signal(pid_t target) const;
    int admit_mapping(uint64_t length, uint64_t flags);
    /// Gives the caller a nameless file in its scratch folder. Returns its descriptor, or -1.
    long lend_nameless_file(const seccomp_notif& request, uint64_t flags) const;

    int listener_;
    const Job& job_;
    const Place& place_;
    const ProcessGroup& group_;
    Usage& usage_;
    // Upper bounds, counted afresh only when they reach a limit.
    int threads_ = 1;
    int processes_ = 1;
    Bytes shared_memory_;
};

}  // namespace judge::helper
