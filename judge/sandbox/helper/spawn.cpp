#include "sandbox/helper/spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <system_error>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/inheritance.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

/// Unlike 0, this also stops dumps that are piped to a crash reporter.
constexpr rlim_t no_core_dump = 1;
/// The kernel's own limit is only for children that outlive a killed helper and a killed judge.
constexpr auto spare_cpu_time = 5s;
/// The strings that exec copies are padded to a multiple of this.
constexpr size_t strings_block = 4096;
constexpr size_t launch_stack_size = 32768;
constexpr int exit_not_started = 127;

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

/// A stack starts below the program's path, arguments and environment. Their lengths depend on where the
/// cache is, and would move every variable on it. This makes up the difference.
std::string padding_variable(const Job& job) {
    std::string variable = "JUDGE_PADDING=";
    const auto size_of = [](const std::string& text) { return text.size() + 1; };
    size_t total = size_of(variable) + size_of(job.arguments.at(0));
    for (const auto& argument : job.arguments) total += size_of(argument);
    for (const auto& other : job.environment) total += size_of(other);
    variable.append(strings_block - 1 - total % strings_block, '.');
    return variable;
}

std::vector<char*> as_pointers(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (auto& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// Neither limit goes above the inherited hard one.
bool set_limits(ResourceKind resource, rlim_t soft, rlim_t hard) noexcept {
    const rlim_t most = inherited_hard_limit(resource);
    const rlimit limit{.rlim_cur = std::min(soft, most), .rlim_max = std::min(hard, most)};
    return ::setrlimit(resource, &limit) == 0;
}

bool set_limit(ResourceKind resource, rlim_t value) noexcept {
    return set_limits(resource, value, value);
}

bool apply_limits(const Resources& resources) noexcept {
    // Contest programs often raise their stack, so that limit stays soft.
    if (!set_limits(RLIMIT_STACK, protocol::stack_size(resources).count, RLIM_INFINITY)) return false;
    if (!set_limit(RLIMIT_FSIZE, resources.scratch.count)) return false;
    if (!set_limit(RLIMIT_NOFILE, protocol::most_open_files)) return false;
    if (!set_limit(RLIMIT_CORE, no_core_dump)) return false;
    if (resources.processes == 1) return true;
    return set_limit(RLIMIT_CPU, static_cast<rlim_t>((resources.cpu + spare_cpu_time) / 1s));
}

/// Every other descriptor closes on exec.
bool connect_streams(const Job& job) noexcept {
    for (size_t stream = 0; stream < job.streams.size(); ++stream) {
        if (::dup2(job.streams[stream].get(), static_cast<int>(stream)) < 0) return false;
    }
    return true;
}

bool prepare_child(const Launch& launch) noexcept {
    if (privileged(SYS_setpgid) != 0) return false;
    if (privileged(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) != 0) return false;
    if (!connect_streams(launch.job)) return false;
    if (!launch.confinement.enter()) return false;
    if (::chdir(launch.place.working.c_str()) != 0) return false;
    return apply_limits(launch.job.resources);
}

int become_program(void* data) noexcept {
    auto& launch = *static_cast<Launch*>(data);
    if (!prepare_child(launch)) {
        launch.setup_error = errno;
        return exit_not_started;
    }
    ::execve(launch.arguments[0], launch.arguments.data(), launch.environment.data());
    launch.exec_error = errno;
    return exit_not_started;
}

/// Returns once the child has executed the program, or failed to.
Child start_child(Launch& launch) {
    alignas(std::max_align_t) static std::array<char, launch_stack_size> stack;
    constexpr int flags = CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD;
    int pidfd = -1;
    // These flags leave the last two arguments unused; architectures differ in their order.
    const uint64_t pass = filter_pass();
    const pid_t pid =
        ::clone(become_program, stack.data() + stack.size(), flags, &launch, &pidfd, pass, pass);
    checked(pid, "start a process");
    return {.pid = pid, .pidfd = Fd(pidfd), .exec_error = launch.exec_error};
}

}  // namespace

Child spawn(Job& job, const Place& place, const Confinement& confinement) {
    job.environment.push_back("HOME=" + place.working);
    job.environment.push_back("TMPDIR=" + place.temporary);
    job.environment.push_back(padding_variable(job));
    Launch launch{.job = job,
                  .place = place,
                  .confinement = confinement,
                  .arguments = as_pointers(job.arguments),
                  .environment = as_pointers(job.environment)};
    Child child = start_child(launch);
    job.streams = {};
    if (launch.setup_error == 0) return child;
    ::waitpid(child.pid, nullptr, 0);
    throw std::system_error(launch.setup_error, std::generic_category(), "confine a process");
}

}  // namespace judge::helper
