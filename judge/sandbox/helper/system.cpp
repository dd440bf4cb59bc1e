#include "sandbox/helper/system.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <memory>
#include <system_error>

namespace judge::helper {

long checked(long result, const std::string& action) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), action);
    return result;
}

std::string read_small_file(const std::string& path) {
    const Fd file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1024> buffer;
    const ssize_t count = file ? ::read(file.get(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), count > 0 ? static_cast<size_t>(count) : 0};
}

void for_each_entry(int parent, const std::string& path, const std::function<void(int, const char*)>& visit) {
    const int folder = ::openat(parent, path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) return;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(folder), ::closedir);
    while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
        const std::string_view name = entry->d_name;
        if (name != "." && name != "..") visit(folder, entry->d_name);
    }
}

}  // namespace judge::helper
