#include "roster/packed_sections.hpp"

#include <algorithm>

#include "roster/litter.hpp"

namespace judge {
namespace {

std::optional<Download> open_unclaimed(const Download& download, const std::vector<Section>& sections,
                                       const RosterRules& rules) {
    constexpr size_t most_sections = 100;
    const GradingFolders gradings(download.paths, rules);
    std::vector<std::string> archives;
    for (const std::string& path : download.paths) {
        const bool is_archive = has_archive_extension(path) && may_hold_work(path, rules);
        if (is_archive && !gradings.holds(path) && !owner_among(sections, path)) archives.push_back(path);
    }
    if (archives.empty() || archives.size() > most_sections) return std::nullopt;
    return with_archives_opened(download, archives);
}

}  // namespace

std::optional<Download> open_sections(const Download& download, const std::vector<Section>& sections,
                                      const RosterRules& rules) {
    std::optional<Download> opened = open_unclaimed(download, sections, rules);
    const auto is_work = [&](const std::string& path) { return may_hold_work(path, rules); };
    if (!opened || std::ranges::count_if(download.paths, is_work) > 1) return opened;
    std::optional<Download> twice =
        open_unclaimed(*opened, find_sections(list_download(*opened, rules), rules), rules);
    return twice ? twice : opened;
}

DownloadLayout within(std::optional<Download> opened, DownloadLayout layout) {
    // Escapes will do for a student's file, but not for a student's name.
    if (opened && opened->unreadable_name) opened->decoder.require_readable(*opened->unreadable_name);
    layout.opened = std::move(opened);
    return layout;
}

}  // namespace judge
