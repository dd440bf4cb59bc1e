#include "sandbox/helper/system.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <memory>
#include <system_error>

namespace judge::helper {

long checked(long result, const std::string& action) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), action);
    return result;
}

std::string read_small_file(const std::string& path) {
    const Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file) return "";
    constexpr size_t largest_start = 1024;
    std::array<char, largest_start> buffer;
    const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
    return {buffer.data(), count > 0 ? static_cast<size_t>(count) : 0};
}

void for_each_entry(int parent, const std::string& path, const std::function<void(int, const char*)>& visit) {
    const int folder = ::openat(parent, path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) return;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(folder), ::closedir);
    if (!listing) return;
    while (const dirent* entry = ::readdir(listing.get())) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") visit(folder, entry->d_name);
    }
}

std::string proc_folder(pid_t task) {
    return "/proc/" + std::to_string(task);
}

std::string path_through_proc(const Fd& file) {
    return "/proc/self/fd/" + std::to_string(file.get());
}

}  // namespace judge::helper
