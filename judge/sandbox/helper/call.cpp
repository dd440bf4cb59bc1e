#include "sandbox/helper/call.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>

#include <climits>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {

std::optional<Call> Call::receive(const Fd& listener) {
    Call call(listener.get());
    if (privileged(SYS_ioctl, listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &call.request_) != 0)
        return std::nullopt;
    return call;
}

std::optional<std::string> Call::path_at(uint64_t address) const {
    std::array<char, PATH_MAX> buffer;
    const std::string_view bytes(buffer.data(), read_memory(address, buffer.data(), buffer.size()));
    const size_t end = bytes.find('\0');
    if (end == std::string_view::npos) return std::nullopt;
    return std::string(bytes.substr(0, end));
}

Answer Call::lend(const Fd& file, int flags) const {
    if (!file) return Answer::failure(errno);
    seccomp_notif_addfd loan{.id = request_.id,
                             .srcfd = static_cast<uint32_t>(file.get()),
                             .newfd_flags = static_cast<uint32_t>(flags & O_CLOEXEC)};
    return Answer::outcome(privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &loan));
}

void Call::answer(const Answer& answer) const {
    seccomp_notif_resp response{.id = request_.id, .val = answer.value, .error = -answer.error};
    if (answer.kind == Answer::Kind::go_ahead) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

size_t Call::read_memory(uint64_t address, void* copy, size_t size) const {
    const Fd memory(::open((proc_folder(caller()) + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    // If the caller has died, its id may be another's by now.
    const bool is_still_waiting =
        privileged(SYS_ioctl, listener_, SECCOMP_IOCTL_NOTIF_ID_VALID, &request_.id) == 0;
    if (!memory || !is_still_waiting) return 0;
    const ssize_t count = ::pread(memory.get(), copy, size, static_cast<off_t>(address));
    return count > 0 ? static_cast<size_t>(count) : 0;
}

}  // namespace judge::helper
