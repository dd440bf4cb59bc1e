#include "sandbox/helper/scratch.hpp"

#include <fcntl.h>

#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

/// What a walk gives back to the owner.
struct Rights {
    mode_t of_folders = 0;
    mode_t of_files = 0;
};
constexpr Rights to_measure{.of_folders = S_IRUSR | S_IXUSR};
constexpr Rights to_remove{.of_folders = S_IRWXU};
constexpr Rights to_use{.of_folders = S_IRWXU, .of_files = S_IRUSR | S_IWUSR};

using EntryAction = std::function<void(int folder, const char* name, const struct stat&)>;

void restore_rights(int folder, const char* name, const struct stat& status, Rights rights) {
    if (S_ISLNK(status.st_mode)) return;
    const mode_t needed = S_ISDIR(status.st_mode) ? rights.of_folders : rights.of_files;
    if ((status.st_mode & needed) == needed) return;
    // Not by name: the program may have put a link there since, and chmod would follow it.
    const Fd entry(::openat(folder, name, O_PATH | O_NOFOLLOW | O_CLOEXEC));
    if (!entry) return;
    const mode_t mode = (status.st_mode & ACCESSPERMS) | needed;
    privileged(SYS_fchmodat, AT_FDCWD, path_through_proc(entry).c_str(), mode);
}

/// Acts on all that is below the entry, children before their folder. Nothing if the entry is gone.
std::optional<struct stat> walk(int parent, const char* name, Rights rights, const EntryAction& action) {
    struct stat status {};
    if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return std::nullopt;
    restore_rights(parent, name, status, rights);
    if (!S_ISDIR(status.st_mode)) return status;
    for_each_entry(parent, name, [&](int folder, const char* child) {
        if (const auto found = walk(folder, child, rights, action)) action(folder, child, *found);
    });
    return status;
}

FolderUse add_up_folder(const std::string& path, Rights rights) {
    FolderUse use;
    walk(AT_FDCWD, path.c_str(), rights,
         [&](int /*folder*/, const char* /*name*/, const struct stat& status) {
             use.size.count += bytes_on_disk(status);
             ++use.files;
         });
    return use;
}

}  // namespace

FolderUse measure_folder(const std::string& path) {
    return add_up_folder(path, to_measure);
}

FolderUse reclaim_folder(const std::string& path) {
    return add_up_folder(path, to_use);
}

void empty_folder(const std::string& path) {
    walk(AT_FDCWD, path.c_str(), to_remove, [](int folder, const char* name, const struct stat& status) {
        const int flags = S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0;
        checked(::unlinkat(folder, name, flags), "empty the scratch folder");
    });
}

void mark_clean(const std::string& path) {
    const std::array<timespec, 2> zero{};
    checked(privileged(SYS_utimensat, AT_FDCWD, path.c_str(), zero.data()), "mark " + path);
}

bool is_clean(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) != 0) return false;
    return status.st_mtime == 0 && (status.st_mode & S_IRWXU) == S_IRWXU;
}

}  // namespace judge::helper
