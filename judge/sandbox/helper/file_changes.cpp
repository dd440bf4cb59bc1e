#include "sandbox/helper/file_changes.hpp"

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/time.h>
#include <utime.h>

#include <algorithm>
#include <climits>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/inheritance.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

/// What a call changes. Times come in three formats.
enum class Attribute : uint8_t { mode, owner, length, seconds, microseconds, nanoseconds };

/// How a call names its file.
enum class Naming : uint8_t {
    path,                ///< (path, ...)
    unfollowed_path,     ///< (path, ...), where a link means itself
    descriptor,          ///< (descriptor, ...)
    path_at,             ///< (folder, path, ...)
    path_at_with_flags,  ///< (folder, path, ..., flags)
};

struct ChangeCall {
    int number;
    Naming naming;
    Attribute attribute;
};

constexpr ChangeCall change_calls[] = {
    {SYS_fchmod, Naming::descriptor, Attribute::mode},
    {SYS_fchmodat, Naming::path_at, Attribute::mode},
    {SYS_fchown, Naming::descriptor, Attribute::owner},
    {SYS_fchownat, Naming::path_at_with_flags, Attribute::owner},
    {SYS_truncate, Naming::path, Attribute::length},
    {SYS_utimensat, Naming::path_at_with_flags, Attribute::nanoseconds},
#if defined(__x86_64__)
    {SYS_chmod, Naming::path, Attribute::mode},
    {SYS_chown, Naming::path, Attribute::owner},
    {SYS_lchown, Naming::unfollowed_path, Attribute::owner},
    {SYS_utime, Naming::path, Attribute::seconds},
    {SYS_utimes, Naming::path, Attribute::microseconds},
    {SYS_futimesat, Naming::path_at, Attribute::microseconds},
#endif
};

const ChangeCall* find_change_call(const Call& call) {
    const auto* found = std::ranges::find(change_calls, call.number(), &ChangeCall::number);
    return found == std::end(change_calls) ? nullptr : found;
}

/// Any of the calls, in one form.
struct Change {
    int base = AT_FDCWD;        ///< The caller's descriptor, from which a relative path starts.
    uint64_t path_address = 0;  ///< 0 if the file is `base` itself.
    int flags = 0;
    size_t value_index = 1;  ///< Of the first argument that gives the new value.
};

Change decode_change(const Call& call, const ChangeCall& form) {
    if (form.naming == Naming::descriptor) return {.base = call.int_argument(0)};
    if (form.naming == Naming::path) return {.path_address = call.argument(0)};
    if (form.naming == Naming::unfollowed_path)
        return {.path_address = call.argument(0), .flags = AT_SYMLINK_NOFOLLOW};

    Change change{.base = call.int_argument(0), .path_address = call.argument(1), .value_index = 2};
    const size_t value_count = form.attribute == Attribute::owner ? 2 : 1;
    if (form.naming == Naming::path_at_with_flags)
        change.flags = call.int_argument(change.value_index + value_count);
    return change;
}

/// `entry` is "cwd" or "fd/N".
Fd open_callers(const Call& call, const std::string& entry) {
    return Fd(::open((proc_folder(call.caller()) + "/" + entry).c_str(), O_PATH | O_CLOEXEC));
}

/// The file that the caller means. Sets errno if there is none.
Fd open_target(const Call& call, const Change& change, const std::string& path) {
    // How the C library changes a file without following a link.
    constexpr std::string_view own_descriptors = "/proc/self/fd/";
    if (path.starts_with(own_descriptors)) {
        const std::string number = path.substr(own_descriptors.size());
        if (number.find_first_not_of("0123456789") == std::string::npos)
            return open_callers(call, "fd/" + number);
    }
    Fd base = open_callers(call, change.base == AT_FDCWD ? "cwd" : "fd/" + std::to_string(change.base));
    const bool means_base = change.path_address == 0 || (path.empty() && (change.flags & AT_EMPTY_PATH) != 0);
    if (means_base) return base;

    // The helper may follow links in /proc that the program may not.
    open_how how{.flags = O_PATH | O_CLOEXEC, .resolve = RESOLVE_NO_MAGICLINKS};
    if ((change.flags & AT_SYMLINK_NOFOLLOW) != 0) how.flags |= O_NOFOLLOW;
    return owned(privileged(SYS_openat2, base.get(), path.c_str(), &how, sizeof how));
}

/// The canonical path of an open file, or "".
std::string location_of(const Fd& file) {
    std::array<char, PATH_MAX> buffer;
    const ssize_t size = ::readlink(path_through_proc(file).c_str(), buffer.data(), buffer.size());
    return {buffer.data(), size > 0 ? static_cast<size_t>(size) : 0};
}

/// Of last access and of last change.
using Times = std::array<timespec, 2>;

timespec to_timespec(timeval time) {
    constexpr long nanoseconds_per_microsecond = 1000;
    // Any value out of range stays so, for the kernel to refuse.
    const long microseconds = std::clamp<long>(time.tv_usec, -1, std::micro::den);
    return {.tv_sec = time.tv_sec, .tv_nsec = microseconds * nanoseconds_per_microsecond};
}

std::optional<Times> read_times(const Call& call, Attribute format, uint64_t address) {
    constexpr timespec now{.tv_sec = 0, .tv_nsec = UTIME_NOW};
    if (address == 0) return Times{now, now};
    if (format == Attribute::nanoseconds) return call.value_at<Times>(address);
    if (format == Attribute::microseconds) {
        const auto times = call.value_at<std::array<timeval, 2>>(address);
        if (!times) return std::nullopt;
        return Times{to_timespec(times->front()), to_timespec(times->back())};
    }
    const auto times = call.value_at<utimbuf>(address);
    if (!times) return std::nullopt;
    return Times{timespec{.tv_sec = times->actime}, timespec{.tv_sec = times->modtime}};
}

Answer apply_change(const Call& call, Attribute attribute, size_t value_index, const Fd& file,
                    Bytes largest_file) {
    const std::string path = path_through_proc(file);
    const uint64_t value = call.argument(value_index);
    if (attribute == Attribute::mode) {
        return Answer::outcome(privileged(SYS_fchmodat, AT_FDCWD, path.c_str(), value & ACCESSPERMS));
    }
    if (attribute == Attribute::owner) {
        const uint64_t group = call.argument(value_index + 1);
        return Answer::outcome(privileged(SYS_fchownat, file.get(), "", value, group, AT_EMPTY_PATH));
    }
    if (attribute == Attribute::length) {
        // Beyond its own limit, the helper would get SIGXFSZ.
        const uint64_t largest = std::min<uint64_t>(largest_file.count, inherited_hard_limit(RLIMIT_FSIZE));
        if (value > largest) return Answer::failure(EFBIG);
        return Answer::outcome(privileged(SYS_truncate, path.c_str(), value));
    }
    const auto times = read_times(call, attribute, value);
    if (!times) return Answer::refusal();
    return Answer::outcome(privileged(SYS_utimensat, AT_FDCWD, path.c_str(), times->data()));
}

}  // namespace

bool is_file_change(const Call& call) {
    return find_change_call(call) != nullptr;
}

Answer change_file_within(const Call& call, const std::string& folder, Bytes largest_file) {
    const ChangeCall& form = *find_change_call(call);
    const Change change = decode_change(call, form);
    const auto path = change.path_address == 0 ? std::string() : call.path_at(change.path_address);
    if (!path) return Answer::refusal();
    const Fd file = open_target(call, change, *path);
    if (!file) return Answer::failure(errno);

    const std::string top = location_of(Fd(::open(folder.c_str(), O_PATH | O_CLOEXEC)));
    if (top.empty()) return Answer::refusal();
    const std::string location = location_of(file);
    if (location == top) return Answer::outcome(0);
    if (!location.starts_with(top + "/")) return Answer::refusal();
    return apply_change(call, form.attribute, change.value_index, file, largest_file);
}

}  // namespace judge::helper
