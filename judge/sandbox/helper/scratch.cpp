#include "sandbox/helper/scratch.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "sandbox/helper/filter.hpp"

namespace judge::helper {
namespace {

using EntryAction = std::function<void(int folder, const char* name, const struct stat&)>;

/// Visits children before their folder.
void walk(int parent, const std::string& path, const EntryAction& action) {
    for_each_entry(parent, path, [&](int folder, const char* name) {
        struct stat status {};
        if (::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return;
        if (S_ISDIR(status.st_mode)) {
            if ((status.st_mode & S_IRWXU) != S_IRWXU) privileged(SYS_fchmodat, folder, name, S_IRWXU);
            walk(folder, name, action);
        }
        action(folder, name, status);
    });
}

}  // namespace

FolderUse measure_folder(const std::string& path) {
    FolderUse use;
    walk(AT_FDCWD, path, [&](int /*folder*/, const char* /*name*/, const struct stat& status) {
        use.size.count += static_cast<uint64_t>(status.st_blocks) * 512;
        ++use.files;
    });
    return use;
}

void empty_folder(const std::string& path) {
    walk(AT_FDCWD, path, [](int folder, const char* name, const struct stat& status) {
        checked(::unlinkat(folder, name, S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0),
                "empty the scratch folder");
    });
}

void mark_clean(const std::string& path) {
    const std::array<timespec, 2> zero{};
    checked(privileged(SYS_utimensat, AT_FDCWD, path.c_str(), zero.data()), "mark " + path);
}

bool is_clean(const std::string& path) {
    struct stat status {};
    return ::stat(path.c_str(), &status) == 0 && status.st_mtime == 0;
}

}  // namespace judge::helper
