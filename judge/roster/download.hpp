// The bytes of a course site's download, a folder or an archive, with every name decoded once. Only the
// names are held: contents are read as they are visited, and nothing is unpacked under its own name.
#pragma once

#include <functional>

#include "base/archive.hpp"
#include "roster/decoder.hpp"

namespace judge {

struct DownloadOptions {
    std::string encoding{};
    fs::path scratch{};         ///< Must outlive the download, and any roster that is read from it.
    fs::path skipped_folder{};  ///< Our own output, in case it lies within the download. Canonical.
};

using MemberVisitor = std::function<void(const ArchiveMember&)>;

struct Download {
    fs::path location{};
    /// One for each member. A folder's ends in a slash. They are not checked, and may be empty or climb out.
    std::vector<std::string> paths{};
    /// Visits the members in the order of `paths`, under their raw names. Use for_each_member().
    std::function<void(const MemberVisitor&)> walk{};
    Decoder decoder{};
    fs::path scratch{};
    /// The first name in an opened archive that could not be decoded.
    std::optional<std::string> unreadable_name{};
};

/// Throws UserError if the download as a whole cannot be read, or if a name needs an --encoding.
Download open_download(const fs::path& path, const DownloadOptions& options);

/// Visits each member, named by its path. Throws UserError if the download turns out to be damaged.
void for_each_member(const Download& download, const MemberVisitor& visit);

/// The same download, in which the archives at these paths are folders. One that is damaged or huge stays a
/// file. Names that cannot be decoded are escaped.
Download with_archives_opened(const Download& download, const std::vector<std::string>& archives);

}  // namespace judge
