// The first tier: a program's root is a read-only view that holds only what it was granted.
#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <climits>
#include <csignal>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/scratch.hpp"

namespace judge::helper {
namespace {

constexpr const char* private_folder = "/judge-scratch";

/// struct mount_attr, which C libraries before glibc 2.36 lack.
struct MountAttributes {
    uint64_t set = 0;
    uint64_t clear = 0;
    uint64_t propagation = 0;
    uint64_t user_namespace = 0;
};
constexpr uint64_t read_only = 1;
constexpr int whole_tree = 0x8000;

void write_setting(const char* path, const std::string& text) {
    const Fd file(static_cast<int>(checked(::open(path, O_WRONLY | O_CLOEXEC), path)));
    checked(::write(file.get(), text.data(), text.size()), path);
}

void mount_at(const std::string& target, const char* source, const char* type, unsigned long flags,
              const std::string& options = {}) {
    checked(privileged(SYS_mount, source, target.c_str(), type, flags, options.c_str()),
            std::string("mount ") + source);
}

void set_attributes(const std::string& target, int flags, MountAttributes attributes) {
    checked(privileged(SYS_mount_setattr, AT_FDCWD, target.c_str(), flags, &attributes, sizeof attributes),
            "mount_setattr");
}

class NamespaceView final : public Confinement {
public:
    explicit NamespaceView(std::string root) : root_(std::move(root)) { build({}); }

    Place prepare(const Job& job) override {
        const bool reusable = job.folder.empty() && reusable_ && job.readable == readable_ &&
                              job.resources.scratch == scratch_ && is_clean(root_ + private_folder) &&
                              is_clean(root_ + "/tmp");
        if (!reusable) {
            reusable_ = false;
            checked(privileged(SYS_umount2, root_.c_str(), MNT_DETACH), "umount");
            build(job);
            reusable_ = job.folder.empty();
            readable_ = job.readable;
            scratch_ = job.resources.scratch;
        }
        return {job.folder.empty() ? private_folder : job.folder, "/tmp", job.folder};
    }

    // The program keeps no capability past exec, and no descriptor of a folder, so it cannot climb out.
    bool enter() const noexcept override { return privileged(SYS_chroot, root_.c_str()) == 0; }

private:
    void build(const Job& job) const {
        mount_at(root_, "tmpfs", "tmpfs", MS_NOSUID, "mode=755");
        const std::string bounded = "size=" + std::to_string(job.resources.scratch.count) +
                                    ",nr_inodes=" + std::to_string(protocol::most_scratch_files);
        for (const char* folder : {private_folder, "/tmp"}) {
            checked(::mkdir((root_ + folder).c_str(), 0755), "mkdir");
            mount_at(root_ + folder, "tmpfs", "tmpfs", MS_NOSUID | MS_NODEV, bounded);
        }
        show("/proc");
        for (const char* device : device_files) show(device);
        link("/dev/fd", "/proc/self/fd");
        link("/dev/stdin", "fd/0");
        link("/dev/stdout", "fd/1");
        link("/dev/stderr", "fd/2");
        for (const auto& path : job.readable) show(path);
        if (!job.folder.empty()) show(job.folder);

        set_attributes(root_, whole_tree, {.set = read_only});
        for (const char* folder : {private_folder, "/tmp"}) {
            set_attributes(root_ + folder, 0, {.clear = read_only});
            mark_clean(root_ + folder);
        }
        if (!job.folder.empty()) set_attributes(root_ + job.folder, 0, {.clear = read_only});
    }

    void make_parents(const std::string& path) const {
        for (size_t slash = path.find('/', 1); slash != std::string::npos;
             slash = path.find('/', slash + 1)) {
            const std::string folder = root_ + path.substr(0, slash);
            const bool made = ::mkdir(folder.c_str(), 0755) == 0;
            // A mount of its own keeps the way to a grant read-only, although /tmp is writable.
            if (made && path.starts_with("/tmp/") && slash == path.find('/', 5))
                mount_at(folder, "tmpfs", "tmpfs", MS_NOSUID, "mode=755");
        }
    }

    void link(const std::string& path, const char* target) const {
        make_parents(path);
        checked(privileged(SYS_symlinkat, target, AT_FDCWD, (root_ + path).c_str()), "link " + path);
    }

    void show(const std::string& path) const {
        const std::string target = root_ + path;
        struct stat status {};
        if (::lstat(target.c_str(), &status) == 0 || ::lstat(path.c_str(), &status) != 0) return;
        if (S_ISLNK(status.st_mode)) {
            std::array<char, PATH_MAX + 1> destination{};
            checked(::readlink(path.c_str(), destination.data(), PATH_MAX), path);
            link(path, destination.data());
            return;
        }
        make_parents(path);
        checked(S_ISDIR(status.st_mode) ? ::mkdir(target.c_str(), 0755)
                                        : privileged(SYS_mknodat, AT_FDCWD, target.c_str(), S_IFREG | 0644),
                "show " + path);
        mount_at(target, path.c_str(), nullptr, MS_BIND | MS_REC);
    }

    std::string root_;
    bool reusable_ = false;
    std::vector<std::string> readable_;
    Bytes scratch_;
};

}  // namespace

std::unique_ptr<Confinement> confine_with_namespaces(const std::string& scratch) {
    // Inside, we are not user 0, so exec drops every capability.
    const std::string user_map = "1000 " + std::to_string(::geteuid()) + " 1";
    const std::string group_map = "1000 " + std::to_string(::getegid()) + " 1";
    checked(::unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC), "unshare");
    write_setting("/proc/self/setgroups", "deny");
    write_setting("/proc/self/uid_map", user_map);
    write_setting("/proc/self/gid_map", group_map);

    if (checked(::fork(), "fork") > 0) {
        ::close(protocol::socket_descriptor);
        ::wait(nullptr);
        ::_exit(0);
    }
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    mount_at("/", "none", nullptr, MS_REC | MS_PRIVATE);
    mount_at("/proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "subset=pid");
    return std::make_unique<NamespaceView>(scratch);
}

}  // namespace judge::helper
