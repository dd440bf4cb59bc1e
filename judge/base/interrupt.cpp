#include "base/interrupt.hpp"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

namespace judge {
namespace {

std::atomic<int> received_signal = 0;
std::atomic<int> resumes = 0;
int wake_descriptor = -1;

void on_interrupt(int signal) {
    received_signal = signal;
    ::eventfd_write(wake_descriptor, 1);
}

void on_resume(int /*signal*/) {
    ++resumes;
}

void handle(int signal, void (*handler)(int), unsigned flags) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(flags | SA_RESTART);
    ::sigaction(signal, &action, nullptr);
}

bool is_signal_ignored(int signal) {
    struct sigaction current {};
    ::sigaction(signal, nullptr, &current);
    return current.sa_handler == SIG_IGN;
}

}  // namespace

void watch_signals() {
    wake_descriptor = ::eventfd(0, EFD_CLOEXEC);
    handle(SIGINT, on_interrupt, SA_RESETHAND);
    handle(SIGTERM, on_interrupt, SA_RESETHAND);
    const bool is_under_nohup = is_signal_ignored(SIGHUP);
    if (!is_under_nohup) handle(SIGHUP, on_interrupt, SA_RESETHAND);
    handle(SIGCONT, on_resume, 0);
    // If our parent left it ignored, we could not wait for children.
    handle(SIGCHLD, SIG_DFL, 0);
    // These then show as errors from write().
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
}

int interrupt_descriptor() {
    return wake_descriptor;
}

void throw_if_interrupted() {
    if (received_signal != 0) throw Interrupted{received_signal};
}

int resume_count() {
    return resumes;
}

}  // namespace judge
