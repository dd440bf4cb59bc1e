// How a run ended, as numbers and in words.
#include <fmt/format.h>
#include <seccomp.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>
#include <system_error>

#include "sandbox/sandbox.hpp"

namespace judge {
namespace {

std::string signal_meaning(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "segmentation fault: an invalid memory access";
        case SIGFPE:
            return "arithmetic error, such as an integer division by zero";
        case SIGABRT:
            return "aborted: a failed assertion or an uncaught exception";
        case SIGILL:
        case SIGTRAP:
            return "illegal instruction, often undefined behaviour such as a missing return";
        case SIGSYS:
            return "the sandbox refused a 32-bit system call";
        default:
            break;
    }
    const char* description = ::sigdescr_np(signal);
    return description == nullptr ? "a real-time signal" : description;
}

}  // namespace

std::string signal_name(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name == nullptr ? std::to_string(signal) : name;
}

std::optional<int> RunResult::exit_code() const {
    const bool exited = stop == Stop::none && exec_error == 0 && WIFEXITED(wait_status);
    return exited ? std::optional(WEXITSTATUS(wait_status)) : std::nullopt;
}

int RunResult::signal() const {
    const bool signalled = stop == Stop::none && WIFSIGNALED(wait_status);
    return signalled ? WTERMSIG(wait_status) : 0;
}

std::string RunResult::describe_end(const Resources& resources) const {
    switch (stop) {
        case Stop::cpu:
            return fmt::format("used more than {} of CPU time", to_string(resources.cpu));
        case Stop::wall:
            return fmt::format("had not ended after {}, but used only {} of CPU time", to_string(wall),
                               to_string(cpu));
        case Stop::memory:
            return fmt::format("used more than {} of memory", to_string(resources.memory));
        case Stop::scratch:
            return fmt::format("wrote more than {} or {} files to its folder", to_string(resources.scratch),
                               protocol::most_scratch_files);
        case Stop::output:
            return "printed more than the output limit";
        case Stop::requested:
            return "was stopped";
        case Stop::none:
            break;
    }
    if (exec_error != 0) return "could not start: " + std::generic_category().message(exec_error);
    if (const auto code = exit_code()) return fmt::format("exit code {}", *code);
    return fmt::format("killed by SIG{} ({})", signal_name(signal()), signal_meaning(signal()));
}

std::string RunResult::refused_call_name() const {
    if (refused_call < 0) return "";
    if (refused_call == SYS_clone) return "clone (fork, or too many threads)";
    using AllocatedText = std::unique_ptr<char, void (*)(void*)>;
    const AllocatedText name(seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, refused_call), std::free);
    return name ? name.get() : fmt::format("number {}", refused_call);
}

}  // namespace judge
