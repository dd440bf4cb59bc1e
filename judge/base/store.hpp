#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "base/blob.hpp"

namespace judge {

/// The content-addressed cache.
///
///     data/DIGEST-SIZE   inputs and expected outputs
///     keys/KEY           a link into data/, named after all that produced the bytes
///     builds/KEY/        compiled programs
///     tmp/               a folder for each running judge
///
/// Entries appear by rename, so a killed judge leaves nothing partial. Each judge holds a shared lock,
/// and only one that can lock the cache alone removes anything.
class Store {
public:
    struct Usage {
        size_t builds = 0;
        size_t files = 0;
        Bytes size;
    };

    static fs::path default_folder();
    static Bytes size_limit();

    explicit Store(const fs::path& folder);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    /// Trims the cache to its limit if this judge added to it.
    ~Store();

    const fs::path& folder() const { return folder_; }
    /// Private to this judge, and on the cache's file system.
    const fs::path& scratch() const { return scratch_->path(); }

    std::optional<Blob> find(const std::string& key) const;
    Blob put(const std::string& key, const Blob& blob);
    std::optional<fs::path> find_build(const std::string& key) const;
    /// Moves `built`, which is below scratch(), into the cache.
    fs::path put_build(const std::string& key, const fs::path& built);

    Usage usage() const;
    /// Removes the least recently used entries. Does nothing, and returns false, while another judge runs.
    bool trim(Bytes limit);

private:
    fs::path folder_;
    Bytes limit_;
    Fd lock_;
    std::optional<TemporaryFolder> scratch_;
    std::atomic<bool> grown_ = false;
};

}  // namespace judge
