// Small wrappers of system calls. The helper does not link to `base`, so that it stays small.
#pragma once

#include <sys/stat.h>

#include <functional>
#include <string>

#include "base/fd.hpp"

namespace judge::helper {

/// Throws std::system_error if a system call's result is negative.
long checked(long result, const std::string& action);

/// Owns the descriptor that a system call returned. Empty if the call failed.
inline Fd owned(long result) {
    return Fd(static_cast<int>(result));
}

/// A small file's start, or "" if it cannot be read.
std::string read_small_file(const std::string& path);

/// Calls `visit` with each name in the folder at `path`, which is relative to `parent`. Does nothing if that
/// is a link or cannot be read.
void for_each_entry(int parent, const std::string& path,
                    const std::function<void(int folder, const char* name)>& visit);

/// Where /proc shows a process or a thread.
std::string proc_folder(pid_t task);

/// A path to the very file that is open, whatever has become of its name. If that file is a link, a call
/// acts on the link.
std::string path_through_proc(const Fd& file);

/// The space that a file takes on its disk.
inline uint64_t bytes_on_disk(const struct stat& status) {
    return static_cast<uint64_t>(status.st_blocks) * S_BLKSIZE;
}

}  // namespace judge::helper
