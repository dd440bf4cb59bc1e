#include "sandbox/helper/spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <system_error>

#include "sandbox/helper/filter.hpp"

namespace judge::helper {
namespace {

/// Shared with the child, which runs in the helper's memory until exec.
struct Launch {
    const Job& job;
    const Place& place;
    const Confinement& confinement;
    std::vector<char*> arguments;
    std::vector<char*> environment;
    int setup_error = 0;
    int exec_error = 0;
};

std::vector<char*> as_pointers(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (auto& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

bool limit(decltype(RLIMIT_CPU) resource, rlim_t value, bool hard = true) noexcept {
    rlimit current{};
    ::getrlimit(resource, &current);
    current.rlim_cur = std::min(value, current.rlim_max);
    if (hard) current.rlim_max = current.rlim_cur;
    return ::setrlimit(resource, &current) == 0;
}

bool apply_limits(const Resources& resources) noexcept {
    // The stack is a little larger than memory, so that endless recursion runs out of memory first. Its
    // limit stays soft, because contest programs often raise it.
    return limit(RLIMIT_STACK, (resources.memory + mebibytes(16)).count, false) &&
           limit(RLIMIT_FSIZE, resources.scratch.count) && limit(RLIMIT_NOFILE, protocol::most_open_files) &&
           // 1, unlike 0, also stops dumps that are piped to a crash reporter.
           limit(RLIMIT_CORE, 1) &&
           // For children that outlive a killed helper and a killed judge.
           (resources.processes == 1 || limit(RLIMIT_CPU, static_cast<rlim_t>(resources.cpu / 1s) + 5));
}

bool connect_streams(const Job& job) noexcept {
    for (size_t stream = 0; stream < job.streams.size(); ++stream) {
        if (::dup2(job.streams[stream].get(), static_cast<int>(stream)) < 0) return false;
    }
    return true;  // Every other descriptor closes on exec.
}

int become_program(void* data) noexcept {
    auto& launch = *static_cast<Launch*>(data);
    const bool ready = privileged(SYS_setpgid) == 0 &&
                       privileged(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) == 0 && connect_streams(launch.job) &&
                       launch.confinement.enter() && ::chdir(launch.place.working.c_str()) == 0 &&
                       apply_limits(launch.job.resources);
    if (ready) ::execve(launch.arguments[0], launch.arguments.data(), launch.environment.data());
    (ready ? launch.exec_error : launch.setup_error) = errno;
    return 127;
}

}  // namespace

Child spawn(Job& job, const Place& place, const Confinement& confinement) {
    job.environment.push_back("HOME=" + place.working);
    job.environment.push_back("TMPDIR=" + place.temporary);
    Launch launch{job, place, confinement, as_pointers(job.arguments), as_pointers(job.environment)};

    alignas(16) static std::array<char, 32768> stack;
    int pidfd = -1;
    // These flags leave the last two arguments unused; architectures differ in their order.
    const uint64_t pass = filter_pass();
    const auto pid = static_cast<pid_t>(
        checked(::clone(become_program, stack.data() + stack.size(),
                        CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &launch, &pidfd, pass, pass),
                "start a process"));
    Child child{pid, Fd(pidfd), launch.exec_error};
    job.streams = {};
    if (launch.setup_error != 0) {
        ::waitpid(pid, nullptr, 0);
        throw std::system_error(launch.setup_error, std::generic_category(), "confine a process");
    }
    return child;
}

}  // namespace judge::helper
