// The second tier: programs see the real file system, and Landlock refuses all but what they were granted.
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/stat.h>

#include "sandbox/helper/confinement.hpp"
#include "sandbox/helper/filter.hpp"
#include "sandbox/helper/scratch.hpp"

namespace judge::helper {
namespace {

constexpr uint64_t first_abi_rights = (uint64_t{1} << 13U) - 1;
constexpr uint64_t move_between_folders = uint64_t{1} << 13U;  // ABI 2
constexpr uint64_t read_file_rights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr uint64_t read_folder_rights = read_file_rights | LANDLOCK_ACCESS_FS_READ_DIR;

void drop_capabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    checked(::syscall(SYS_capset, &header, none.data()), "capset");
}

class LandlockRules final : public Confinement {
public:
    LandlockRules(std::string scratch, long abi)
        : scratch_(std::move(scratch)),
          all_rights_(first_abi_rights | (abi >= 2 ? move_between_folders : 0)) {}

    Place prepare(const Job& job) override {
        Place place = place_on_disk(job, scratch_);
        // Each program adds a rule for its own entry in /proc, so the set is renewed before it grows slow.
        constexpr int most_uses = 16;
        if (ruleset_ && job.folder.empty() && reusable_ && job.readable == readable_ && ++uses_ < most_uses)
            return place;

        reusable_ = false;
        const uint64_t handled = all_rights_;
        ruleset_ = Fd(static_cast<int>(
            checked(privileged(SYS_landlock_create_ruleset, &handled, sizeof handled), "Landlock")));
        for (const auto& path : job.readable) grant(path.c_str(), read_folder_rights);
        for (const char* device : device_files) grant(device, LANDLOCK_ACCESS_FS_READ_FILE);
        grant("/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE);
        checked(grant(place.working.c_str(), all_rights_) ? 0 : -1, "grant the working folder");
        reusable_ = job.folder.empty();
        readable_ = job.readable;
        uses_ = 0;
        return place;
    }

    bool enter() const noexcept override {
        grant("/proc/self/", read_folder_rights);
        return privileged(SYS_landlock_restrict_self, ruleset_.get()) == 0;
    }

private:
    /// A link is not granted: the judge lists its target too, unless that is secret.
    bool grant(const char* path, uint64_t rights) const noexcept {
        const Fd file(::open(path, O_PATH | O_NOFOLLOW | O_CLOEXEC));
        struct stat status {};
        if (!file || ::fstat(file.get(), &status) != 0 || S_ISLNK(status.st_mode)) return false;
        if (!S_ISDIR(status.st_mode)) rights &= read_file_rights | LANDLOCK_ACCESS_FS_WRITE_FILE;
        const landlock_path_beneath_attr rule{rights, file.get()};
        return privileged(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule) == 0;
    }

    std::string scratch_;
    uint64_t all_rights_;
    Fd ruleset_;
    bool reusable_ = false;
    std::vector<std::string> readable_;
    int uses_ = 0;
};

}  // namespace

Place place_on_disk(const Job& job, const std::string& scratch) {
    if (!job.folder.empty()) return {job.folder, job.folder, job.folder};
    if (!is_clean(scratch)) {
        empty_folder(scratch);
        mark_clean(scratch);
    }
    return {scratch, scratch, scratch};
}

std::unique_ptr<Confinement> confine_with_landlock(const std::string& scratch) {
    const long abi = checked(
        ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "Landlock");
    drop_capabilities();
    return std::make_unique<LandlockRules>(scratch, abi);
}

}  // namespace judge::helper
