// Files, folders and paths. What PendingFile and replace_folder write is never seen half done, and listings
// come in the same order on every machine. All of these throw Fault or fs::filesystem_error.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fd.hpp"
#include "base/units.hpp"

namespace judge {

namespace fs = std::filesystem;

Fd open_for_reading(const fs::path& path);
/// Creates or empties the file, and creates its folders.
Fd open_for_writing(const fs::path& path);
void write_all(int descriptor, std::string_view bytes);
void read_chunks(int descriptor, const std::function<void(std::string_view)>& consume);
std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view bytes);

/// A file that appears under its name whole, at commit(), or not at all.
/// A file that it replaces keeps its permissions, and a link to it stays a link.
class PendingFile {
public:
    explicit PendingFile(const fs::path& destination);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    int descriptor() const { return file_.get(); }
    void commit();

private:
    fs::path destination_;
    fs::path temporary_;  ///< Empty when writing straight to a device or pipe.
    Fd file_;
};

void write_atomically(const fs::path& path, std::string_view bytes);

/// Moves `finished` to `destination`, on the same file system, and removes the folder that was there.
/// A kill at any moment leaves the whole old folder or the whole new one. Where the file system cannot
/// exchange two names, as on NFS, the old one waits beside its place for an instant, as .NAME.old.
void replace_folder(const fs::path& finished, const fs::path& destination);

/// A new private folder that is removed with this object.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const fs::path& parent);
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
};

/// A folder's entries in natural order, without those whose names start with a dot. Empty if it is missing.
std::vector<fs::path> list_folder(const fs::path& folder);
/// Likewise the files at any depth. Links to folders are not followed.
std::vector<fs::path> list_files_below(const fs::path& folder);
/// Paths below `folder` that match a shell pattern, in natural order.
std::vector<fs::path> expand_pattern(const fs::path& folder, const std::string& pattern);

/// Whether a shell pattern, which may have {a,b}, matches the path or any folder of it.
bool matches_path(const std::string& pattern, const std::string& path);
/// Whether `path` is `folder` or below it, by name alone.
bool is_within(const fs::path& path, const fs::path& folder);
/// `folder / name` in its simplest spelling. After a link, ".." leads where the system says.
fs::path path_from(const fs::path& folder, const fs::path& name);
/// Whether a name stays below whatever folder it is joined to.
bool is_safe_relative(const fs::path& name);
/// The last component, also of "folder/" and ".".
std::string base_name(const fs::path& path);
/// Lower case, with the dot.
std::string extension_of(const fs::path& path);
/// What a file or a whole folder takes on disk. Links are not followed; what is missing takes nothing.
Bytes disk_usage(const fs::path& path);

/// The folder above bin/, in the build tree and wherever the judge is installed.
fs::path installation_prefix();
/// An environment variable, or "".
std::string environment(const char* name);

}  // namespace judge
