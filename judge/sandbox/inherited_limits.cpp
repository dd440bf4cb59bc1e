#include "sandbox/inherited_limits.hpp"

#include <sys/stat.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <csignal>

#include "base/text.hpp"

namespace judge {
namespace {

/// Runtimes reserve far more addresses than they use: the JVM gigabytes, and AddressSanitizer 20 TiB.
constexpr rlim_t ample_addresses = rlim_t{1} << 45U;
/// A shell exits with this plus the signal that killed its child.
constexpr int shell_signal_base = 128;
/// The kernel counts CPU time for its limit more coarsely than it reports it.
constexpr double nearly = 0.9;
/// What runtimes say that catch the overflow of a stack, or will not start on a small one.
constexpr std::array<std::string_view, 5> small_stack_signs{
    "overflowed its stack", "stack-overflow", "stack overflow", "stack size", "Segmentation fault"};

rlim_t hard_limit_on(decltype(RLIMIT_AS) resource) {
    rlimit limit{};
    return ::getrlimit(resource, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
}

rlim_t count_users_threads() {
    // A process's task folder has a link for each thread, beside those that any folder has.
    constexpr nlink_t links_of_a_folder = 2;
    const uid_t user = ::getuid();
    rlim_t count = 0;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
        struct stat tasks {};
        if (::stat((entry.path() / "task").c_str(), &tasks) != 0) continue;
        if (tasks.st_uid == user && tasks.st_nlink > links_of_a_folder)
            count += tasks.st_nlink - links_of_a_folder;
    }
    return count;
}

rlim_t count_spare_threads() {
    const bool is_exempt = ::getuid() == 0;
    if (is_exempt) return RLIM_INFINITY;
    const rlim_t limit = hard_limit_on(RLIMIT_NPROC);
    struct sysinfo machine {};
    ::sysinfo(&machine);
    // Counting is slow, and needless if all the machine's threads would leave enough.
    const bool is_roomy = limit >= rlim_t{machine.procs} + protocol::most_threads;
    const rlim_t used = is_roomy ? machine.procs : count_users_threads();
    return limit - std::min(limit, used);
}

bool failed_by_itself(const RunResult& run) {
    return run.stop == Stop::none && run.exit_code() != 0;
}

bool died_of(const RunResult& run, int signal) {
    return run.signal() == signal || run.exit_code() == shell_signal_base + signal;
}

/// The ways in which a program ends after it was refused memory, a file or a thread: it gives up, aborts,
/// or uses a null pointer.
bool may_have_been_refused(const RunResult& run) {
    if (run.exec_error != 0)
        return run.exec_error == ENOMEM || run.exec_error == EMFILE || run.exec_error == EAGAIN;
    constexpr std::array signals{SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGTRAP};
    return run.exit_code().has_value() || std::ranges::find(signals, run.signal()) != signals.end();
}

bool may_have_lacked_stack(const RunResult& run) {
    // The arguments must fit in a part of the stack.
    if (died_of(run, SIGSEGV) || run.exec_error == E2BIG) return true;
    const std::string errors = run.errors();
    return std::ranges::any_of(small_stack_signs,
                               [&](std::string_view sign) { return contains(errors, sign); });
}

bool used_up_cpu_limit(const RunResult& run, const Resources& resources, rlim_t seconds) {
    const bool is_tight = seconds <= static_cast<rlim_t>(resources.cpu / 1s);
    return is_tight && run.cpu >= scaled(std::chrono::seconds(seconds), nearly);
}

}  // namespace

HardLimits current_hard_limits() {
    return {.address_space = hard_limit_on(RLIMIT_AS),
            .data = hard_limit_on(RLIMIT_DATA),
            .stack = hard_limit_on(RLIMIT_STACK),
            .file_size = hard_limit_on(RLIMIT_FSIZE),
            .cpu_seconds = hard_limit_on(RLIMIT_CPU),
            .open_files = hard_limit_on(RLIMIT_NOFILE),
            .spare_threads = count_spare_threads()};
}

InheritedLimit limit_to_blame(const RunResult& run, const Resources& resources, const HardLimits& limits) {
    if (!failed_by_itself(run)) return InheritedLimit::none;
    const bool files_are_small = limits.file_size < resources.scratch.count;
    const bool stack_is_small = limits.stack < protocol::stack_size(resources).count;

    if (used_up_cpu_limit(run, resources, limits.cpu_seconds)) return InheritedLimit::cpu;
    if (files_are_small && died_of(run, SIGXFSZ)) return InheritedLimit::file_size;
    if (stack_is_small && may_have_lacked_stack(run)) return InheritedLimit::stack;

    // The others leave no mark of their own.
    if (!may_have_been_refused(run)) return InheritedLimit::none;
    if (limits.address_space < ample_addresses) return InheritedLimit::address_space;
    if (limits.data < ample_addresses) return InheritedLimit::data;
    if (limits.open_files < protocol::most_open_files) return InheritedLimit::open_files;
    if (limits.spare_threads < protocol::most_threads) return InheritedLimit::processes;
    // Python and Java ignore SIGXFSZ, and fail on the write.
    if (files_are_small && run.exit_code()) return InheritedLimit::file_size;
    return InheritedLimit::none;
}

InheritedLimit limit_to_blame(const RunResult& run, const Resources& resources) {
    if (!failed_by_itself(run)) return InheritedLimit::none;
    return limit_to_blame(run, resources, current_hard_limits());
}

std::string ulimit_flag(InheritedLimit limit) {
    switch (limit) {
        case InheritedLimit::address_space:
            return "-v";
        case InheritedLimit::data:
            return "-d";
        case InheritedLimit::stack:
            return "-s";
        case InheritedLimit::file_size:
            return "-f";
        case InheritedLimit::cpu:
            return "-t";
        case InheritedLimit::open_files:
            return "-n";
        case InheritedLimit::processes:
            return "-u";
        case InheritedLimit::none:
            break;
    }
    return "";
}

}  // namespace judge
