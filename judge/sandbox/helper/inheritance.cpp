#include "sandbox/helper/inheritance.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <csignal>

#include "sandbox/helper/system.hpp"
#include "sandbox/protocol.hpp"

namespace judge::helper {
namespace {

constexpr mode_t usual_umask = S_IWGRP | S_IWOTH;

std::array<rlim_t, RLIM_NLIMITS> hard_limits;

void reset_descriptors() {
    // dup3() refuses to copy a descriptor onto itself, so the socket goes by way of another.
    constexpr int spare = protocol::socket_descriptor + 1;
    checked(::dup3(STDIN_FILENO, spare, 0), "dup");
    checked(::dup3(spare, protocol::socket_descriptor, O_CLOEXEC), "dup");
    ::closefrom(spare);
    ::dup2(STDERR_FILENO, STDIN_FILENO);
}

void reset_signals() {
    sigset_t none{};
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int number = 1; number < SIGRTMIN; ++number) static_cast<void>(std::signal(number, SIG_DFL));
}

void lift_soft_limits() {
    for (size_t index = 0; index < hard_limits.size(); ++index) {
        const auto resource = static_cast<ResourceKind>(index);
        rlimit limit{};
        checked(::getrlimit(resource, &limit), "getrlimit");
        hard_limits[index] = limit.rlim_max;
        // Each program gets its own limit on core dumps, and the helper should leave none.
        if (limit.rlim_cur == limit.rlim_max || resource == RLIMIT_CORE) continue;
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(resource, &limit);
    }
}

/// Root is offered its whole bounding set at exec. The kernel then turns randomisation back on, even when
/// it goes on to withhold the capabilities.
bool exec_offers_capabilities() {
    const bool is_root = ::getuid() == 0 || ::geteuid() == 0;
    if (!is_root || (::prctl(PR_GET_SECUREBITS) & SECBIT_NOROOT) != 0) return false;

    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
    checked(::syscall(SYS_capget, &header, held.data()), "capget");
    for (unsigned capability = 0; capability <= CAP_LAST_CAP; ++capability) {
        const bool is_held = (held[CAP_TO_INDEX(capability)].permitted & (1U << (capability % 32))) != 0;
        if (!is_held && ::prctl(PR_CAPBSET_READ, capability) == 1) return true;
    }
    return false;
}

}  // namespace

void reset_process() {
    lift_soft_limits();
    reset_descriptors();
    reset_signals();
    // Ctrl-C and Ctrl-Z are for the judge alone.
    ::setsid();
    ::umask(usual_umask);
}

rlim_t inherited_hard_limit(ResourceKind resource) noexcept {
    return hard_limits[static_cast<size_t>(resource)];
}

bool machine_fixes_addresses() {
    return read_small_file("/proc/sys/kernel/randomize_va_space").starts_with('0');
}

bool fix_addresses() {
    // Docker's default profile refuses this.
    const bool accepted = ::personality(ADDR_NO_RANDOMIZE) >= 0;
    return accepted && !exec_offers_capabilities();
}

}  // namespace judge::helper
