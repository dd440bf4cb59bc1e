#include "base/store.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

void mark_used(const fs::path& entry) {
    ::utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
}

std::string data_name(const std::string& digest, uint64_t size) {
    return fmt::format("{}-{}", digest, size);
}

}  // namespace

fs::path Store::default_folder() {
    if (const auto chosen = environment("JUDGE_CACHE_DIR"); !chosen.empty()) return chosen;
    if (const auto xdg = environment("XDG_CACHE_HOME"); !xdg.empty()) return fs::path(xdg) / "judge";
    if (const auto home = environment("HOME"); !home.empty()) return fs::path(home) / ".cache/judge";
    throw UserError("there is no folder for the cache", "set JUDGE_CACHE_DIR or HOME");
}

Bytes Store::size_limit() {
    const auto chosen = environment("JUDGE_CACHE_SIZE");
    const auto limit = parse_bytes(chosen.empty() ? "4GiB" : chosen);
    if (!limit)
        throw UserError("JUDGE_CACHE_SIZE is not a size: " + chosen, "write it with a unit, as in 2GiB");
    return *limit;
}

Store::Store(const fs::path& folder) : limit_(size_limit()) {
    // A folder of our own, so that trimming is harmless wherever JUDGE_CACHE_DIR points.
    const fs::path versioned = folder / "judge-1";
    std::error_code error;
    if (fs::create_directories(versioned, error)) fs::permissions(versioned, fs::perms::owner_all);
    lock_ = Fd(::open((versioned / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (error) errno = error.value();
    if (!lock_ || ::flock(lock_.get(), LOCK_SH) != 0) {
        throw_errno("use the cache " + folder.string() + " (JUDGE_CACHE_DIR chooses another)");
    }
    folder_ = fs::canonical(versioned);
    for (const char* part : {"data", "keys", "builds", "tmp"}) fs::create_directory(folder_ / part);
    scratch_.emplace(folder_ / "tmp");
}

Store::~Store() {
    scratch_.reset();
    try {
        if (grown_ || !fs::is_empty(folder_ / "tmp")) trim(limit_);
    } catch (const std::exception& error) {
        fmt::print(stderr, "judge: warning: cannot trim the cache: {}\n", printable(error.what()));
    }
}

std::optional<Blob> Store::find(const std::string& key) const {
    std::error_code missing;
    const std::string name = fs::read_symlink(folder_ / "keys" / key, missing).filename();
    if (missing) return std::nullopt;
    const fs::path path = folder_ / "data" / name;
    const std::string digest = name.substr(0, name.find('-'));
    // After a power cut a file may be shorter than its name says.
    if (name != data_name(digest, fs::file_size(path, missing))) return std::nullopt;
    mark_used(path);
    return Blob::of_file(path, digest);
}

Blob Store::put(const std::string& key, const Blob& blob) {
    grown_ = true;
    const std::string name = data_name(blob.digest(), blob.size());
    const fs::path path = folder_ / "data" / name;
    const fs::path staged = scratch() / fmt::format("put-{}", ::gettid());
    std::error_code missing;
    if (fs::file_size(path, missing) != blob.size()) {
        blob.save(staged);
        fs::rename(staged, path);
    }
    fs::create_symlink("../data/" + name, staged);
    fs::rename(staged, folder_ / "keys" / key);
    return Blob::of_file(path, blob.digest());
}

std::optional<fs::path> Store::find_build(const std::string& key) const {
    fs::path path = folder_ / "builds" / key;
    if (!fs::exists(path)) return std::nullopt;
    mark_used(path);
    return path;
}

fs::path Store::put_build(const std::string& key, const fs::path& built) {
    grown_ = true;
    fs::path path = folder_ / "builds" / key;
    // If another judge got there first, its build is as good as ours.
    if (::rename(built.c_str(), path.c_str()) != 0 && errno != ENOTEMPTY && errno != EEXIST) {
        throw_errno("store a build in the cache");
    }
    return path;
}

Store::Usage Store::usage() const {
    return {.builds = list_folder(folder_ / "builds").size(),
            .files = list_folder(folder_ / "data").size(),
            .size = disk_usage(folder_)};
}

bool Store::trim(Bytes limit) {
    if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) return false;
    for (const auto& abandoned : list_folder(folder_ / "tmp")) fs::remove_all(abandoned);

    struct Entry {
        fs::file_time_type used;
        std::string path;
    };
    std::vector<Entry> entries;
    for (const char* part : {"data", "builds"}) {
        for (const auto& entry : fs::directory_iterator(folder_ / part)) {
            entries.push_back({entry.last_write_time(), entry.path()});
        }
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) { return a.used > b.used; });
    Bytes total = disk_usage(folder_ / "keys");
    for (const auto& entry : entries) {
        total = total + disk_usage(entry.path);
        if (total <= limit) continue;
        // By way of tmp/, so that a kill cannot leave half a build under its key.
        fs::rename(entry.path, folder_ / "tmp/evicted");
        fs::remove_all(folder_ / "tmp/evicted");
    }
    if (total > limit) {
        for (const auto& key : fs::directory_iterator(folder_ / "keys")) {
            if (!key.exists()) fs::remove(key.path());
        }
    }
    return true;
}

}  // namespace judge
