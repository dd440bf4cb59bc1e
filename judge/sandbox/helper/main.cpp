// The helper: one small process a worker, which starts programs and watches them.
//
// It confines itself once, with namespaces or by dropping its capabilities, and installs the seccomp filter.
// Each program then costs little more than a vfork. It holds no test data, so a program's peak memory is
// its own. When the judge's socket closes, however the judge ended, the helper ends its program and itself.
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <cstring>
#include <optional>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/scratch.hpp"
#include "sandbox/helper/supervise.hpp"

namespace judge::helper {
namespace {

class Unconfined final : public Confinement {
public:
    explicit Unconfined(std::string scratch) : scratch_(std::move(scratch)) {}
    Place prepare(const Job& job) override { return place_on_disk(job, scratch_); }
    bool enter() const noexcept override { return true; }

private:
    std::string scratch_;
};

/// Programs inherit all this, and must get the same whoever started the judge.
void reset_process() {
    checked(::dup3(STDIN_FILENO, protocol::socket_descriptor + 1, 0), "dup");
    checked(::dup3(protocol::socket_descriptor + 1, protocol::socket_descriptor, O_CLOEXEC), "dup");
    ::closefrom(protocol::socket_descriptor + 1);
    ::dup2(STDERR_FILENO, STDIN_FILENO);
    ::setsid();
    ::umask(022);
    sigset_t none{};
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int number = 1; number < SIGRTMIN; ++number) static_cast<void>(std::signal(number, SIG_DFL));
    // Emptying a deep scratch folder takes a descriptor a level.
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
}

Job decode(std::string_view message) {
    protocol::Request request;
    std::memcpy(&request, message.data(), sizeof request);
    message.remove_prefix(sizeof request);
    const auto next = [&] {
        std::string text(message.data());
        message.remove_prefix(text.size() + 1);
        return text;
    };
    Job job;
    job.resources = request.resources;
    job.folder = next();
    while (job.arguments.size() < request.arguments) job.arguments.push_back(next());
    while (job.environment.size() < request.variables) job.environment.push_back(next());
    while (!message.empty()) job.readable.push_back(next());
    return job;
}

/// Nothing once the judge is gone.
std::optional<Job> receive_job() {
    static std::array<char, protocol::largest_message> buffer;
    for (;;) {
        std::array<int, 3> streams{};
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> control{};
        iovec body{buffer.data(), buffer.size()};
        msghdr message{nullptr, 0, &body, 1, control.data(), control.size(), 0};
        const ssize_t size = ::recvmsg(protocol::socket_descriptor, &message, MSG_CMSG_CLOEXEC);
        if (size <= 0) return std::nullopt;
        if (static_cast<size_t>(size) < sizeof(protocol::Request))
            continue;  // A stop, for a job that has ended.
        const cmsghdr* header = CMSG_FIRSTHDR(&message);
        if (header == nullptr || header->cmsg_len != CMSG_LEN(sizeof streams))
            throw std::runtime_error("out of file descriptors");
        std::memcpy(streams.data(), CMSG_DATA(header), sizeof streams);
        Job job = decode({buffer.data(), static_cast<size_t>(size)});
        job.streams = {Fd(streams[0]), Fd(streams[1]), Fd(streams[2])};
        return job;
    }
}

void serve(std::string_view tier, const std::string& scratch) {
    reset_process();
    const std::unique_ptr<Confinement> confinement = tier == "namespaces" ? confine_with_namespaces(scratch)
                                                     : tier == "off" ? std::make_unique<Unconfined>(scratch)
                                                                     : confine_with_landlock(scratch);
    checked(::prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
    checked(::prctl(PR_SET_DUMPABLE, 0), "prctl");
    const Fd listener = tier == "off" ? Fd() : install_filter();
    send_reply({});
    while (auto job = receive_job()) {
        send_reply({.kind = protocol::Reply::Kind::finished,
                    .usage = supervise(*job, *confinement, listener.get())});
    }
    if (tier != "namespaces") empty_folder(scratch);
}

}  // namespace
}  // namespace judge::helper

int main(int count, char** arguments) {
    using judge::protocol::Reply;
    if (count != 3) return 2;
    try {
        judge::helper::serve(arguments[1], arguments[2]);
        return 0;
    } catch (const std::exception& error) {
        Reply reply{.kind = Reply::Kind::failed};
        std::string_view(error.what()).copy(reply.failure.data(), reply.failure.size() - 1);
        judge::helper::send_reply(reply);
        return 1;
    }
}
