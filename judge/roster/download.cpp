#include "roster/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "roster/litter.hpp"

namespace judge {
namespace {

using MemberKind = ArchiveMember::Kind;

constexpr size_t most_download_files = 1'000'000;
constexpr size_t most_opened_files = 200'000;
constexpr Bytes largest_opened_archive = mebibytes(4096);

void check_file_count(size_t count, size_t most) {
    if (count >= most) throw ArchiveError(fmt::format("it holds more than {} files", most));
}

[[noreturn]] void refuse_download(const fs::path& location, const ArchiveError& error) {
    throw UserError(fmt::format("cannot read {}: {}", location.string(), error.what()),
                    "name a folder or an archive; if it is damaged, download it again");
}

struct DiskEntry {
    std::string name;  ///< Below the download's folder.
    MemberKind kind;
    uint64_t size = 0;
};

bool is_readable(const fs::directory_entry& entry) {
    if (entry.is_symlink()) return false;
    return ::access(entry.path().c_str(), entry.is_directory() ? R_OK | X_OK : R_OK) == 0;
}

void list_disk(const fs::path& folder, const std::string& prefix, const fs::path& skipped,
               std::vector<DiskEntry>& listed) {
    constexpr size_t longest_path = 2000;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), fs::directory_iterator{});
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        throw_if_interrupted();
        check_file_count(listed.size(), most_download_files);
        const std::string own_name = entry.path().filename();
        const std::string name = prefix + own_name;
        if (entry.is_symlink() || !entry.is_directory()) {
            const bool is_file = is_readable(entry) && entry.is_regular_file();
            listed.push_back(
                {name, is_file ? MemberKind::file : MemberKind::special, is_file ? entry.file_size() : 0});
            continue;
        }
        if (entry.path() == skipped) continue;
        // A folder of litter, such as .git, counts as one file.
        const bool is_litter = !prefix.empty() && litter_reason(own_name + "/");
        if (is_litter || !is_readable(entry) || name.size() >= longest_path) {
            listed.push_back({name + "/*", MemberKind::special});
            continue;
        }
        // A folder that was made only for our output must not pass for an empty submission.
        if (!is_within(skipped, entry.path())) listed.push_back({name + "/", MemberKind::folder});
        list_disk(entry.path(), name + "/", skipped, listed);
    }
}

/// The folder is listed once, so that each walk agrees with the paths whatever happens to it.
std::function<void(const MemberVisitor&)> walk_of_folder(const fs::path& folder, const fs::path& skipped) {
    const auto entries = std::make_shared<std::vector<DiskEntry>>();
    list_disk(folder, "", skipped, *entries);
    return [folder, entries](const MemberVisitor& visit) {
        for (const DiskEntry& entry : *entries) {
            throw_if_interrupted();
            visit({.name = entry.name,
                   .kind = entry.kind,
                   .stated_size = entry.size,
                   .read = [&](Bytes /*limit*/) { return Blob::of_file(folder / entry.name); }});
        }
    };
}

std::string marked_if_folder(std::string path, MemberKind kind) {
    if (kind == MemberKind::folder && !path.empty() && !path.ends_with('/')) path += '/';
    return path;
}

/// Adds the paths within an archive, and returns whether it could be read to its end.
bool list_archive(const ArchiveMember& archive, size_t most_paths, Download& download) {
    const size_t paths_before = download.paths.size();
    const std::optional<std::string> unreadable_before = download.unreadable_name;
    uint64_t unpacked = 0;
    const auto list_member = [&](const ArchiveMember& member) {
        check_file_count(download.paths.size(), most_paths);
        // To pass a member of a compressed tar is to unpack it.
        unpacked += std::min(member.stated_size, largest_opened_archive.count);
        if (unpacked >= largest_opened_archive.count) throw ArchiveError("it is too large");
        if (!download.unreadable_name && !download.decoder.can_read(member.name)) {
            download.unreadable_name = member.name;
        }
        const std::string path = archive.name + "/" + download.decoder.path_or_escapes(member.name);
        download.paths.push_back(marked_if_folder(path, member.kind));
    };
    try {
        read_archive(archive.read(largest_opened_archive), download.scratch, list_member);
    } catch (const ArchiveError&) {
        download.paths.resize(paths_before);
        download.unreadable_name = unreadable_before;
    }
    return download.paths.size() > paths_before;
}

/// Visits each member with its index in the paths.
void walk_numbered(const Download& download, const std::function<void(size_t, ArchiveMember)>& visit) {
    size_t index = 0;
    try {
        download.walk([&](ArchiveMember member) {
            if (index == download.paths.size()) throw ArchiveError("it changed while it was read");
            member.name = download.paths[index];
            visit(index++, std::move(member));
        });
    } catch (const ArchiveError& error) {
        refuse_download(download.location, error);
    }
}

}  // namespace

Download open_download(const fs::path& path, const DownloadOptions& options) {
    if (!fs::is_directory(path) && !fs::is_regular_file(path)) {
        throw UserError("no such folder or archive: " + path.string(), "name the course site's download");
    }
    Download download{.location = path, .decoder = Decoder(options.encoding), .scratch = options.scratch};
    try {
        if (fs::is_directory(path)) {
            download.walk = walk_of_folder(fs::canonical(path), options.skipped_folder);
        } else {
            download.walk = [archive = Blob::of_file(path), scratch = options.scratch](
                                const MemberVisitor& visit) { read_archive(archive, scratch, visit); };
        }
        download.walk([&](const ArchiveMember& member) {
            check_file_count(download.paths.size(), most_download_files);
            download.paths.push_back(marked_if_folder(download.decoder.path(member.name), member.kind));
        });
    } catch (const ArchiveError& error) {
        refuse_download(path, error);
    }
    return download;
}

void for_each_member(const Download& download, const MemberVisitor& visit) {
    walk_numbered(download, [&](size_t /*index*/, const ArchiveMember& member) {
        if (!member.name.empty()) visit(member);
    });
}

Download with_archives_opened(const Download& download, const std::vector<std::string>& archives) {
    const std::set<std::string> wanted(archives.begin(), archives.end());
    const size_t most_paths = download.paths.size() + most_opened_files;
    Download opened = download;
    opened.paths.clear();
    std::set<size_t> opened_members;
    walk_numbered(download, [&](size_t index, const ArchiveMember& member) {
        const bool is_wanted = member.kind == MemberKind::file && wanted.contains(member.name);
        if (is_wanted && list_archive(member, most_paths, opened)) {
            opened_members.insert(index);
        } else {
            opened.paths.push_back(member.name);
        }
    });
    opened.walk = [outer = download.walk, opened_members,
                   scratch = download.scratch](const MemberVisitor& visit) {
        size_t index = 0;
        outer([&](const ArchiveMember& member) {
            if (!opened_members.contains(index++)) return visit(member);
            read_archive(member.read(largest_opened_archive), scratch, visit);
        });
    };
    return opened;
}

}  // namespace judge
