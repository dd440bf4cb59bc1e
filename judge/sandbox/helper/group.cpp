#include "sandbox/helper/group.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>

namespace judge::helper {
namespace {

std::string proc_folder(pid_t process) {
    return "/proc/" + std::to_string(process);
}

uint64_t number_at(std::string_view fields, int index) {
    for (; index > 0; --index) {
        const size_t space = fields.find(' ');
        if (space == std::string_view::npos) return 0;
        fields.remove_prefix(space + 1);
    }
    return std::strtoull(std::string(fields).c_str(), nullptr, 10);
}

Bytes resident_size(pid_t process) {
    uint64_t pages = number_at(read_small_file(proc_folder(process) + "/statm"), 1);
    if (pages == 0) {
        // The first thread has exited, but others may live on.
        const std::string threads = proc_folder(process) + "/task/";
        for_each_entry(AT_FDCWD, threads, [&](int /*folder*/, const char* name) {
            pages = std::max(pages, number_at(read_small_file(threads + name + "/statm"), 1));
        });
    }
    return {pages * static_cast<uint64_t>(::getpagesize())};
}

Duration own_cpu_time(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &used) != 0) return {};
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec / 1000);
}

Duration reaped_children_cpu_time(pid_t process) {
    const std::string stat = read_small_file(proc_folder(process) + "/stat");
    const std::string_view fields = std::string_view(stat).substr(stat.rfind(')') + 1);
    const uint64_t ticks = number_at(fields, 14) + number_at(fields, 15);
    return Duration(static_cast<int64_t>(ticks) * 1'000'000 / ::sysconf(_SC_CLK_TCK));
}

}  // namespace

std::vector<pid_t> ProcessGroup::processes() const {
    if (!may_have_children_) return {leader_};
    std::vector<pid_t> members;
    for_each_entry(AT_FDCWD, "/proc", [&](int /*folder*/, const char* name) {
        const auto process = static_cast<pid_t>(std::strtol(name, nullptr, 10));
        if (process > 0 && ::getpgid(process) == leader_) members.push_back(process);
    });
    return members;
}

void ProcessGroup::for_each_thread(const std::function<void(const std::string&)>& visit) const {
    for (const pid_t process : processes()) {
        const std::string threads = proc_folder(process) + "/task/";
        for_each_entry(AT_FDCWD, threads, [&](int /*folder*/, const char* name) { visit(threads + name); });
    }
}

int ProcessGroup::count_threads() const {
    int count = 0;
    for_each_thread([&](const std::string& /*thread*/) { ++count; });
    return count;
}

ProcessGroup::Sample ProcessGroup::sample() const {
    Sample total;
    for (const pid_t process : processes()) {
        // Children before the process itself, parents before children: nothing is counted twice.
        if (may_have_children_) total.cpu += reaped_children_cpu_time(process);
        total.cpu += own_cpu_time(process);
        total.resident = total.resident + resident_size(process);
    }
    return total;
}

Duration ProcessGroup::starvation() const {
    uint64_t nanoseconds = 0;
    for_each_thread([&](const std::string& thread) {
        nanoseconds = std::max(nanoseconds, number_at(read_small_file(thread + "/schedstat"), 1));
    });
    return Duration(nanoseconds / 1000);
}

Bytes ProcessGroup::nameless_files(const std::string& folder_on_disk) const {
    struct stat disk {};
    ::stat(folder_on_disk.c_str(), &disk);
    Bytes total;
    for (const pid_t process : processes()) {
        for_each_entry(AT_FDCWD, proc_folder(process) + "/fd", [&](int folder, const char* name) {
            struct stat status {};
            const bool counts = ::fstatat(folder, name, &status, 0) == 0 && S_ISREG(status.st_mode) &&
                                status.st_nlink == 0 && status.st_dev == disk.st_dev;
            if (counts) total.count += static_cast<uint64_t>(status.st_blocks) * 512;
        });
    }
    return total;
}

}  // namespace judge::helper
