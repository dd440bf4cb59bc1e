// The cache: whatever can be made again, kept under the key of what made it.
//
//     data/NAME      an input, an answer or another small result, and then its seal
//     builds/NAME/   a built program, with its seal in .seal
//     secret         random, and readable by no confined program
//     tmp/           a folder for each running judge
//
// A NAME is a hash of the key and the secret. Under Landlock a program can test whether a path exists, and
// must not be able to confirm a guess at an input or an answer that way.
//
// A seal is a hash of the name and the content. It is checked before an entry is used, and an entry that
// fails is simply absent, so damage costs time and never a verdict.
//
// Entries appear by rename, so a killed judge leaves nothing partial. Each judge holds a shared lock, and
// only one that can lock the cache alone trims it.
#pragma once

#include <atomic>
#include <optional>

#include "base/key.hpp"

namespace judge {

/// Safe to share between threads and between judges.
class Store {
public:
    struct Usage {
        size_t builds = 0;
        size_t files = 0;
        Bytes size;
    };

    /// From JUDGE_CACHE_DIR, or else the user's cache folder. Throws UserError if there is neither.
    static fs::path default_folder();
    /// From JUDGE_CACHE_SIZE. Throws UserError if that is not a size.
    static Bytes size_limit();

    /// Throws Fault if the folder cannot be used.
    explicit Store(const fs::path& folder);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    /// Trims the cache to its limit if this judge added to it.
    ~Store();

    const fs::path& folder() const { return folder_; }
    /// Private to this judge, and on the cache's file system.
    const fs::path& scratch() const { return scratch_->path(); }

    std::optional<Blob> find(const Key& key) const;
    /// Returns the same bytes, held by the cache.
    Blob put(const Key& key, const Blob& blob);
    /// What is kept under the key, after making it if need be. Nothing is kept if `make` throws.
    Blob find_or_make(const Key& key, const std::function<Blob()>& make);

    /// Where the build lies, or will lie.
    fs::path build_folder(const Key& key) const;
    /// Whether the build is there and whole. This reads all of it.
    bool has_build(const Key& key) const;
    /// Every file becomes executable.
    void put_build(const Key& key, const std::vector<NamedBlob>& files);

    Usage usage() const;
    /// Removes the least recently used entries. Does nothing, and returns false, while another judge runs.
    bool trim(Bytes limit);

private:
    std::string name_for(const Key& key) const;
    /// A path in scratch() that is new, and that no program can guess.
    fs::path staging_path() const;
    /// Removes an entry so that a kill cannot leave half of it under its name.
    void discard(const fs::path& entry) const;

    fs::path folder_;
    Bytes limit_;
    Fd lock_;
    std::optional<TemporaryFolder> scratch_;
    std::string secret_;
    std::atomic<bool> grown_ = false;
};

}  // namespace judge
