#include "sandbox/helper/referee.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sysinfo.h>

#include <csignal>

#include "sandbox/helper/filter.hpp"

namespace judge::helper {
namespace {

/// The flags of an open call that asks for a nameless file, or 0.
uint64_t nameless_open_flags(const seccomp_data& call) {
    uint64_t flags = call.nr == SYS_openat ? call.args[2] : 0;
#if defined(__x86_64__)
    if (call.nr == SYS_open) flags = call.args[1];
#endif
    return (flags & O_TMPFILE) == O_TMPFILE ? flags : 0;
}

}  // namespace

void Referee::answer_next_call() {
    seccomp_notif request{};
    if (privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0)
        return;  // The caller is gone.
    seccomp_notif_resp response{request.id, 0, 0, SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    if (const uint64_t flags = nameless_open_flags(request.data); flags != 0) {
        // tmpfile() ignores TMPDIR, and under Landlock /tmp is out of bounds.
        if (place_.temporary == place_.on_disk) {
            response.flags = 0;
            response.val = lend_nameless_file(request, flags);
            if (response.val < 0) response.error = -errno;
        }
    } else if (const int error = decide(request.data); error != 0) {
        response.flags = 0;
        response.error = -error;
        if (usage_.refused_call < 0) usage_.refused_call = request.data.nr;
    }
    privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

int Referee::decide(const seccomp_data& call) {
    switch (call.nr) {
#if defined(__x86_64__)
        case SYS_fork:
        case SYS_vfork:
            return admit_task(0);
#endif
        case SYS_clone:
            return admit_task(call.args[0]);
        case SYS_kill:
        case SYS_tkill:
        case SYS_tgkill:
        case SYS_rt_sigqueueinfo:
        case SYS_rt_tgsigqueueinfo:
            return admit_signal(static_cast<pid_t>(call.args[0]));
        case SYS_mmap:
            return admit_mapping(call.args[1], call.args[3]);
        default:
            // Calls newer than any that the filter names get the answer that libraries fall back from.
            return call.nr > SYS_landlock_restrict_self ? ENOSYS : EPERM;
    }
}

int Referee::admit_task(uint64_t clone_flags) {
    constexpr uint64_t ordinary = CSIGNAL | CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_VFORK |
                                  CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS | CLONE_PARENT_SETTID |
                                  CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID | CLONE_DETACHED;
    if ((clone_flags & ~ordinary) != 0) return EPERM;
    if (threads_ >= protocol::most_threads) threads_ = group_.count_threads();
    if (threads_ >= protocol::most_threads) return EAGAIN;
    if ((clone_flags & CLONE_THREAD) == 0) {
        if (processes_ >= job_.resources.processes) processes_ = static_cast<int>(group_.processes().size());
        // Not EAGAIN, on which shells sleep and try again.
        if (processes_ >= job_.resources.processes) return EPERM;
        ++processes_;
    }
    ++threads_;
    return 0;
}

int Referee::admit_signal(pid_t target) const {
    const bool own =
        target == 0 || target == -group_.leader() || (target > 0 && ::getpgid(target) == group_.leader());
    return own ? 0 : EPERM;
}

int Referee::admit_mapping(uint64_t length, uint64_t flags) {
    if ((flags & MAP_SHARED) != 0) {
        if (length > job_.resources.memory.count - shared_memory_.count) {
            usage_.allocation_refused = true;
            return ENOMEM;
        }
        shared_memory_.count += length;
        return 0;
    }
    // The kernel refuses a single mapping that exceeds memory and swap together.
    struct sysinfo machine {};
    ::sysinfo(&machine);
    if (length / machine.mem_unit > machine.totalram + machine.totalswap) usage_.allocation_refused = true;
    return 0;
}

long Referee::lend_nameless_file(const seccomp_notif& request, uint64_t flags) const {
    const Fd file(static_cast<int>(privileged(SYS_openat, AT_FDCWD, place_.on_disk.c_str(),
                                              O_TMPFILE | O_RDWR | O_EXCL | O_CLOEXEC, 0600)));
    if (!file) return -1;
    seccomp_notif_addfd loan{request.id, 0, static_cast<uint32_t>(file.get()), 0,
                             static_cast<uint32_t>(flags & O_CLOEXEC)};
    return privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &loan);
}

}  // namespace judge::helper
