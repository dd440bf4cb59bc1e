#include "sandbox/helper/stand_ins.hpp"

#include <fcntl.h>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr mode_t private_file = S_IRUSR | S_IWUSR;

struct Opening {
    uint64_t path_address;
    int flags;
};

std::optional<Opening> as_opening(const Call& call) {
    if (call.number() == SYS_openat) return Opening{call.argument(1), call.int_argument(2)};
#if defined(__x86_64__)
    if (call.number() == SYS_open) return Opening{call.argument(0), call.int_argument(1)};
#endif
    return std::nullopt;
}

/// The path that stands in for the caller's. Nothing unless that is a name directly in /dev/shm.
std::optional<std::string> stand_in_for(const Call& call, uint64_t path_address, const std::string& folder) {
    constexpr std::string_view shared_folder = "/dev/shm/";
    const auto path = call.path_at(path_address);
    if (!path || !path->starts_with(shared_folder)) return std::nullopt;
    const std::string name = path->substr(shared_folder.size());
    if (name.empty() || name.find('/') != std::string::npos) return std::nullopt;
    return folder + "/.shm-" + name;
}

Answer open_shared(const Call& call, const Opening& opening, const std::string& folder) {
    const auto path = stand_in_for(call, opening.path_address, folder);
    if (!path) return Answer::go_ahead();
    const int flags = (opening.flags & (O_CREAT | O_EXCL | O_TRUNC)) | O_RDWR | O_NOFOLLOW | O_CLOEXEC;
    const Fd file = owned(privileged(SYS_openat, AT_FDCWD, path->c_str(), flags, private_file));
    return call.lend(file, opening.flags);
}

Answer link_shared(const Call& call, uint64_t old_address, uint64_t new_address, const std::string& folder) {
    const auto old_path = stand_in_for(call, old_address, folder);
    const auto new_path = stand_in_for(call, new_address, folder);
    if (!old_path || !new_path) return Answer::go_ahead();
    return Answer::outcome(privileged(SYS_linkat, AT_FDCWD, old_path->c_str(), AT_FDCWD, new_path->c_str()));
}

Answer unlink_shared(const Call& call, uint64_t path_address, const std::string& folder) {
    const auto path = stand_in_for(call, path_address, folder);
    if (!path) return Answer::go_ahead();
    return Answer::outcome(privileged(SYS_unlinkat, AT_FDCWD, path->c_str()));
}

}  // namespace

bool asks_for_nameless_file(const Call& call) {
    const auto opening = as_opening(call);
    return opening && (opening->flags & O_TMPFILE) == O_TMPFILE;
}

Answer lend_nameless_file(const Call& call, const std::string& folder) {
    constexpr int flags = O_TMPFILE | O_RDWR | O_EXCL | O_CLOEXEC;
    const Fd file = owned(privileged(SYS_openat, AT_FDCWD, folder.c_str(), flags, private_file));
    return call.lend(file, as_opening(call).value_or(Opening{}).flags);
}

std::optional<Answer> serve_shared_memory(const Call& call, const std::string& folder) {
    const auto opening = as_opening(call);
    if (opening && (opening->flags & O_ACCMODE) == O_RDWR) return open_shared(call, *opening, folder);
    switch (call.number()) {
        case SYS_linkat:
            return link_shared(call, call.argument(1), call.argument(3), folder);
        case SYS_unlinkat:
            return unlink_shared(call, call.argument(1), folder);
#if defined(__x86_64__)
        case SYS_link:
            return link_shared(call, call.argument(0), call.argument(1), folder);
        case SYS_unlink:
            return unlink_shared(call, call.argument(0), folder);
#endif
        default:
            return std::nullopt;
    }
}

}  // namespace judge::helper
