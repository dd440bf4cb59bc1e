// The first tier: a program's root is a read-only view that holds only what it was granted. Its working
// folder and /tmp are in memory, and bounded by the kernel.
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <climits>
#include <csignal>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/file_changes.hpp"
#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/scratch.hpp"
#include "sandbox/helper/stand_ins.hpp"
#include "sandbox/helper/system.hpp"

namespace judge::helper {
namespace {

constexpr const char* private_folder = "/judge-scratch";
constexpr const char* temporary_folder = "/tmp";
constexpr std::array writable_folders{private_folder, temporary_folder};
/// A link to /tmp, so that there is no third folder to check between programs.
constexpr const char* shared_memory_folder = "/dev/shm";
constexpr mode_t folder_mode = 0755;
constexpr mode_t file_mode = 0644;
/// Any but 0, so that exec drops every capability.
constexpr int inner_user = 1000;

/// struct mount_attr, which C libraries before glibc 2.36 lack.
struct MountAttributes {
    uint64_t set = 0;
    uint64_t clear = 0;
    uint64_t propagation = 0;
    uint64_t user_namespace = 0;
};
constexpr uint64_t read_only = 1;  // MOUNT_ATTR_RDONLY
constexpr int one_mount = 0;
constexpr int whole_tree = 0x8000;  // AT_RECURSIVE

void write_setting(const char* path, const std::string& text) {
    const Fd file = owned(checked(::open(path, O_WRONLY | O_CLOEXEC), path));
    checked(::write(file.get(), text.data(), text.size()), path);
}

void mount_at(const std::string& target, const char* source, const char* type, unsigned long flags,
              const std::string& options = {}) {
    const long result = privileged(SYS_mount, source, target.c_str(), type, flags, options.c_str());
    checked(result, std::string("mount ") + source);
}

void mount_empty_folder(const std::string& target) {
    mount_at(target, "tmpfs", "tmpfs", MS_NOSUID, "mode=755");
}

void set_attributes(const std::string& target, int reach, MountAttributes attributes) {
    const long result =
        privileged(SYS_mount_setattr, AT_FDCWD, target.c_str(), reach, &attributes, sizeof attributes);
    checked(result, "mount_setattr");
}

bool is_directly_in_tmp(std::string_view path) {
    const std::string_view parent = path.substr(0, path.rfind('/'));
    return parent == temporary_folder || parent == shared_memory_folder;
}

class NamespaceView final : public Confinement {
public:
    explicit NamespaceView(std::string root) : root_(std::move(root)) { build({}); }

    Place prepare(const Job& job) override {
        if (!fits(job)) {
            checked(privileged(SYS_umount2, root_.c_str(), MNT_DETACH), "umount");
            build(job);
            reusable_ = job.folder.empty();
            readable_ = job.readable;
            scratch_ = job.resources.scratch;
        }
        return {.working = job.folder.empty() ? private_folder : job.folder,
                .temporary = temporary_folder,
                .on_disk = job.folder};
    }

    // The program keeps no capability past exec, and no descriptor of a folder, so it cannot climb out.
    bool enter() const noexcept override { return privileged(SYS_chroot, root_.c_str()) == 0; }

    // All but the program's own folders is mounted read-only, so the kernel can decide.
    std::optional<Answer> serve(const Call& call, const Job& /*job*/, const Place& /*place*/) override {
        if (asks_for_nameless_file(call)) return Answer::go_ahead();
        if (!is_file_change(call)) return std::nullopt;
        // It may lock a folder, or forge the mark of a clean one.
        reusable_ = false;
        return Answer::go_ahead();
    }

private:
    /// Whether the last program's view can serve again.
    bool fits(const Job& job) const {
        const bool is_alike =
            job.folder.empty() && job.readable == readable_ && job.resources.scratch == scratch_;
        return reusable_ && is_alike && is_clean(root_ + private_folder) &&
               is_clean(root_ + temporary_folder);
    }

    void build(const Job& job) const {
        mount_empty_folder(root_);
        mount_writable_folders(job.resources.scratch);
        show("/proc");
        show_devices();
        for (const auto& path : job.readable) show(path);
        if (!job.folder.empty()) show(job.folder);

        set_attributes(root_, whole_tree, {.set = read_only});
        for (const char* folder : writable_folders) {
            set_attributes(root_ + folder, one_mount, {.clear = read_only});
            mark_clean(root_ + folder);
        }
        if (!job.folder.empty()) set_attributes(root_ + job.folder, one_mount, {.clear = read_only});
    }

    void mount_writable_folders(Bytes size) const {
        const std::string bounds = "size=" + std::to_string(size.count) +
                                   ",nr_inodes=" + std::to_string(protocol::most_scratch_files);
        for (const char* folder : writable_folders) {
            checked(::mkdir((root_ + folder).c_str(), folder_mode), "mkdir");
            mount_at(root_ + folder, "tmpfs", "tmpfs", MS_NOSUID | MS_NODEV, bounds);
        }
    }

    void show_devices() const {
        // This also makes /dev.
        for (const char* device : device_files) show(device);
        link("/dev/fd", "/proc/self/fd");
        link("/dev/stdin", "fd/0");
        link("/dev/stdout", "fd/1");
        link("/dev/stderr", "fd/2");
        link(shared_memory_folder, "../tmp");
    }

    /// Puts the machine's file, folder or link at the same path in the view, if it exists.
    void show(const std::string& path) const {
        const std::string target = root_ + path;
        struct stat status {};
        const bool is_shown = ::lstat(target.c_str(), &status) == 0;
        if (is_shown || ::lstat(path.c_str(), &status) != 0) return;

        make_parents(path);
        if (S_ISLNK(status.st_mode)) {
            std::array<char, PATH_MAX + 1> destination{};
            checked(::readlink(path.c_str(), destination.data(), PATH_MAX), path);
            link(path, destination.data());
            return;
        }
        if (S_ISDIR(status.st_mode)) {
            checked(::mkdir(target.c_str(), folder_mode), "show " + path);
        } else {
            checked(privileged(SYS_mknodat, AT_FDCWD, target.c_str(), S_IFREG | file_mode), "show " + path);
        }
        mount_at(target, path.c_str(), nullptr, MS_BIND | MS_REC);
    }

    void make_parents(const std::string& path) const {
        for (size_t end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
            const std::string parent = path.substr(0, end);
            const bool made = ::mkdir((root_ + parent).c_str(), folder_mode) == 0;
            // A mount of its own keeps the way to a grant read-only, although /tmp is writable.
            if (made && is_directly_in_tmp(parent)) mount_empty_folder(root_ + parent);
        }
    }

    void link(const std::string& path, const char* target) const {
        checked(::symlink(target, (root_ + path).c_str()), "link " + path);
    }

    std::string root_;
    bool reusable_ = false;
    // What the view was built for
    std::vector<std::string> readable_;
    Bytes scratch_;
};

void enter_new_namespaces() {
    const auto mapping_of = [](unsigned id) {
        return std::to_string(inner_user) + " " + std::to_string(id) + " 1";
    };
    const std::string user_map = mapping_of(::geteuid());
    const std::string group_map = mapping_of(::getegid());
    checked(::unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC), "unshare");
    write_setting("/proc/self/setgroups", "deny");
    write_setting("/proc/self/uid_map", user_map);
    write_setting("/proc/self/gid_map", group_map);
}

/// Only children are in a new pid namespace. The parent stays behind, for the judge to wait for.
void continue_as_first_process() {
    const bool is_parent = checked(::fork(), "fork") > 0;
    if (is_parent) {
        ::close(protocol::socket_descriptor);
        ::wait(nullptr);
        ::_exit(0);
    }
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

}  // namespace

std::unique_ptr<Confinement> confine_with_namespaces(const std::string& scratch) {
    enter_new_namespaces();
    continue_as_first_process();
    mount_at("/", "none", nullptr, MS_REC | MS_PRIVATE);
    mount_at("/proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "subset=pid");
    return std::make_unique<NamespaceView>(scratch);
}

}  // namespace judge::helper
