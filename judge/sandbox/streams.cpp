#include "sandbox/streams.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include "base/interrupt.hpp"

namespace judge {

Pipe::Pipe(Judge side) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("make a pipe");
    reading = Fd(ends[0]);
    writing = Fd(ends[1]);
    ::fcntl(ends[side == Judge::reads ? 0 : 1], F_SETFL, O_NONBLOCK);
}

std::string_view Pipe::read_some() {
    thread_local std::vector<char> buffer(65536);
    const ssize_t count = ::read(reading.get(), buffer.data(), buffer.size());
    if (count < 0 && errno != EAGAIN) throw_errno("read a program's output");
    ended = count == 0;
    return {buffer.data(), count > 0 ? static_cast<size_t>(count) : 0};
}

void append_errors(RunResult& result, std::string_view bytes) {
    constexpr size_t kept = 16384;
    const auto head = bytes.substr(0, kept - result.error_head.size());
    result.error_head += head;
    result.error_tail += bytes.substr(head.size());
    if (result.error_tail.size() > kept)
        result.error_tail.replace(0, result.error_tail.size() - kept + 5, "\n...\n");
}

Fd sealed_copy(const Blob& input) {
    Fd file(::memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!file) throw_errno("hold an input in memory");
    input.write_to(file.get());
    if (::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) != 0)
        throw_errno("seal an input");
    ::lseek(file.get(), 0, SEEK_SET);
    return file;
}

void wait_for(std::span<pollfd> events, std::chrono::milliseconds timeout) {
    events[0] = {interrupt_descriptor(), POLLIN, 0};
    for (auto& event : events) event.revents = 0;
    if (::poll(events.data(), events.size(), static_cast<int>(timeout.count())) < 0 && errno != EINTR)
        throw_errno("wait for a program");
    throw_if_interrupted();
}

}  // namespace judge
