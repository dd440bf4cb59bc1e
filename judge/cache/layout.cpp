#include "cache/layout.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <optional>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Removes what is there, unless it is of that type or is a link to one.
void make_way_for(const fs::path& path, fs::file_type type) {
    std::error_code unreachable;
    const bool is_in_the_way =
        fs::exists(fs::symlink_status(path, unreachable)) && fs::status(path, unreachable).type() != type;
    if (is_in_the_way) fs::remove_all(path);
}

void make_part(const fs::path& part) {
    make_way_for(part, fs::file_type::directory);
    fs::create_directory(part);
}

/// Release 1.0 kept data/DIGEST-SIZE, with links to those in keys/. A program could probe for such names.
void remove_guessable_names(const fs::path& folder) {
    if (!fs::exists(folder / "keys")) return;
    std::error_code removed_by_another_judge;
    for (const fs::path& entry : list_folder(folder / "data")) {
        if (contains(entry.filename().native(), "-")) fs::remove(entry, removed_by_another_judge);
    }
    fs::remove_all(folder / "keys", removed_by_another_judge);
}

/// The secret is followed by its own digest, since a damaged one, such as all zeros, could be guessed.
std::string with_checksum(const std::string& secret) {
    return secret + Hasher().bytes(secret).hex();
}

std::optional<std::string> read_secret(const fs::path& file) {
    std::error_code missing;
    if (fs::file_size(file, missing) != 2 * digest_length || ::access(file.c_str(), R_OK) != 0) {
        return std::nullopt;
    }
    const std::string text = read_file(file);
    std::string secret = text.substr(0, digest_length);
    if (with_checksum(secret) != text) return std::nullopt;
    return secret;
}

}  // namespace

Fd open_cache_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all);
    make_way_for(folder / "lock", fs::file_type::regular);
    Fd lock(::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (error) errno = error.value();
    if (!lock || ::flock(lock.get(), LOCK_SH) != 0) {
        throw_errno("use the cache " + folder.parent_path().string() + " (JUDGE_CACHE_DIR chooses another)");
    }

    for (const char* part : {"data", "builds", "tmp"}) make_part(folder / part);
    remove_guessable_names(folder);
    return lock;
}

std::string read_or_make_secret(const fs::path& folder, const fs::path& scratch) {
    const fs::path file = folder / "secret";
    if (auto secret = read_secret(file)) return *secret;

    std::string secret = random_hex();
    const fs::path staged = scratch / "secret";
    write_file(staged, with_checksum(secret));
    fs::permissions(staged, fs::perms::owner_read | fs::perms::owner_write);

    // Of several judges that start on a new cache, the first wins, so that they share their entries.
    if (::link(staged.c_str(), file.c_str()) == 0) return secret;
    if (auto earlier = read_secret(file)) return *earlier;

    if (fs::is_directory(fs::symlink_status(file))) fs::remove_all(file);
    fs::rename(staged, file);
    return secret;
}

}  // namespace judge
