#include "sandbox/sandbox.hpp"

#include <sys/socket.h>
#include <sys/statvfs.h>

#include <csignal>
#include <cstring>

#include "base/interrupt.hpp"
#include "sandbox/streams.hpp"

namespace judge {
namespace {

using protocol::Reply;

std::string encode(const Command& command) {
    const protocol::Request request{command.resources, static_cast<uint32_t>(command.arguments.size()),
                                    static_cast<uint32_t>(command.environment.size())};
    std::string message(reinterpret_cast<const char*>(&request), sizeof request);
    // By c_str(), so that a NUL inside a string cannot shift the fields.
    message.append(command.folder.c_str()) += '\0';
    for (const auto* strings : {&command.arguments, &command.environment, &command.readable}) {
        for (const auto& text : *strings) message.append(text, 0, text.find('\0')) += '\0';
    }
    if (message.size() > protocol::largest_message) throw Fault("the command line is too long");
    return message;
}

/// A program that failed on a full disk may be blameless.
void require_free_space(const fs::path& folder) {
    struct statvfs disk {};
    if (::statvfs(folder.c_str(), &disk) != 0) return;
    const auto free_blocks = ::geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
    if (Bytes{free_blocks * disk.f_frsize} < mebibytes(1))
        throw Fault("the disk that holds the cache is full");
}

}  // namespace

std::string to_string(Tier tier) {
    return std::array{"namespaces", "landlock", "off"}[static_cast<size_t>(tier)];
}

Sandbox::Sandbox(Tier tier, const fs::path& scratch) : tier_(tier), scratch_(scratch) {}

void Sandbox::ensure_started() {
    if (socket_) return;
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw_errno("make a socket pair");
    Fd ours(ends[0]);
    Fd theirs(ends[1]);
    folder_.emplace(scratch_);
    helper_.emplace(installation_prefix() / "libexec/judge/judge-helper",
                    std::vector{to_string(tier_), folder_->path().string()}, theirs.get());
    theirs.close();
    socket_ = std::move(ours);
    receive();
}

void Sandbox::dismiss() {
    socket_.close();
    helper_.reset();
    folder_.reset();
    process_group_ = 0;
}

Reply Sandbox::receive() {
    Reply reply;
    const bool received = ::recv(socket_.get(), &reply, sizeof reply, 0) == sizeof reply;
    if (received && reply.kind != Reply::Kind::failed) return reply;
    // A pid namespace dies with its helper. Otherwise only the helper's direct child does.
    if (process_group_ > 1 && tier_ != Tier::namespaces) ::kill(-process_group_, SIGKILL);
    dismiss();
    throw_if_interrupted();
    throw HelperLost(received ? reply.failure.data() : "the sandbox's helper was killed");
}

void Sandbox::start(const Command& command, std::array<int, 3> streams) {
    std::string body = encode(command);
    ensure_started();
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof streams)> control{};
    iovec part{body.data(), body.size()};
    const msghdr message{nullptr, 0, &part, 1, control.data(), control.size(), 0};
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof streams);
    std::memcpy(CMSG_DATA(header), streams.data(), sizeof streams);
    if (::sendmsg(socket_.get(), &message, MSG_NOSIGNAL) < 0) {
        dismiss();
        throw HelperLost("the sandbox's helper is gone");
    }
}

std::optional<Usage> Sandbox::collect() {
    const Reply reply = receive();
    process_group_ = reply.process_group;
    cpu_so_far_ = reply.usage.cpu;
    return reply.kind == Reply::Kind::finished ? std::optional(reply.usage) : std::nullopt;
}

void Sandbox::stop() {
    ::send(socket_.get(), "", 1, MSG_NOSIGNAL);
}

RunResult Sandbox::run(const Command& command, const Blob& input) try {
    const int resumes = resume_count();
    // The judge keeps the writing ends open too, so that only the helper's reply need wake it.
    Pipe output(Pipe::Judge::reads);
    Pipe errors(Pipe::Judge::reads);
    start(command, {sealed_copy(input).get(), output.writing.get(), errors.writing.get()});

    RunResult result;
    BlobWriter captured(scratch_);
    bool flooded = false;
    const auto drain = [&] {
        const auto bytes = output.read_some();
        const uint64_t room = command.output_limit.count - captured.size();
        captured.append(bytes.substr(0, room));
        if (bytes.size() > room && !std::exchange(flooded, true)) stop();
        const bool more = !bytes.empty();
        const auto error_bytes = errors.read_some();
        append_errors(result, error_bytes);
        return more || !error_bytes.empty();
    };

    std::array<pollfd, 4> events{{{},
                                  {descriptor(), POLLIN, 0},
                                  {output.reading.get(), POLLIN, 0},
                                  {errors.reading.get(), POLLIN, 0}}};
    // Most programs end before they fill a pipe.
    wait_for(std::span(events).first(2), 5ms);
    std::optional<Usage> usage;
    while (events[1].revents == 0 || !(usage = collect())) {
        drain();
        wait_for(events, -1ms);
    }
    // Bounded, because without confinement a stray process may write on.
    for (int reads = 0; reads < 32 && drain(); ++reads) {
    }

    static_cast<Usage&>(result) = *usage;
    result.output = captured.finish();
    if (flooded) result.stop = Stop::output;
    if (resume_count() != resumes) result.starved = true;
    if (result.exit_code() != 0 && (tier_ != Tier::namespaces || !command.folder.empty()))
        require_free_space(scratch_);
    return result;
} catch (...) {
    dismiss();
    throw;
}

}  // namespace judge
