#include "roster/layout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/litter.hpp"
#include "roster/names.hpp"
#include "roster/pattern_fit.hpp"
#include "roster/plain.hpp"
#include "roster/plain_doubt.hpp"
#include "roster/sections.hpp"

namespace judge {
namespace {

constexpr std::string_view plain_flag = "--platform plain if each file or folder is one student's";

DownloadLayout layout_of(std::vector<Section> sections) {
    DownloadLayout layout{
        .platform = sections[0].platform == nullptr ? "plain" : std::string(sections[0].platform->name)};
    for (const Section& section : sections) layout.has_teachers_code |= section.sighting.has_teachers_code;
    layout.owner_of = [sections = std::move(sections)](std::string_view path) {
        return owner_among(sections, path);
    };
    return layout;
}

DownloadLayout plain_layout(const Folder& root, const RosterRules& rules) {
    return layout_of({Section{.sighting = {.root = root.path, .read = plain_reader(root, rules)}}});
}

/// The download with the archives opened that no section claims, since each may be a section's own download.
/// Nothing if there are none, or so many that they are students'.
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

/// Also opens an archive of sections' archives.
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
    if (opened && opened->unreadable_name) opened->decoder.path(*opened->unreadable_name);
    layout.opened = std::move(opened);
    return layout;
}

DownloadLayout pattern_layout(const Download& download, const RosterRules& rules) {
    const NamePattern pattern(rules.names);
    PatternFit fit = fit_pattern(pattern, download, list_download(download, rules), rules);
    std::optional<Download> opened = open_sections(download, {}, rules);
    const PatternFit inner =
        opened ? fit_pattern(pattern, *opened, list_download(*opened, rules), rules) : PatternFit();
    if (std::tie(inner.people, inner.surely_people) > std::tie(fit.people, fit.surely_people)) {
        fit = inner;
    } else {
        opened.reset();
    }
    if (fit.files == 0) {
        throw UserError(fmt::format("no source file in {} matches --names {}", download.location.string(),
                                    shell_quote(rules.names)),
                        "its files are such as " + sample_paths(download, "", rules));
    }
    const auto owner_of = [pattern, root = fit.root, &rules](std::string_view path) {
        return path.starts_with(root) ? pattern.owner_of(path.substr(root.size()), rules) : std::nullopt;
    };
    return within(std::move(opened), {.platform = "plain", .owner_of = owner_of});
}

const Platform& platform_called(const std::string& name) {
    for (const Platform& platform : known_platforms()) {
        if (platform.name == lowercase(name)) return platform;
    }
    const std::vector<std::string> names = platform_names();
    throw UserError(fmt::format("unknown platform '{}'", name),
                    suggest(name, {names.begin(), names.end()}) + "; --names describes any other layout");
}

DownloadLayout stated_layout(const Download& download, const Platform& platform, const RosterRules& rules) {
    const Folder top = list_download(download, rules);
    std::vector<Section> sections = find_stated_sections(top, platform, rules);
    const bool is_at_top = !sections.empty() && sections[0].sighting.students > 0 &&
                           sections[0].sighting.root == without_wrappers(top, rules).path;
    std::optional<Download> opened = is_at_top ? std::nullopt : open_sections(download, sections, rules);
    if (opened) sections = find_stated_sections(list_download(*opened, rules), platform, rules);
    if (sections.empty()) {
        throw UserError(
            fmt::format("no name in {} is one that {} gives; its files are such as {}",
                        download.location.string(), platform.name, sample_paths(download, "", rules)),
            "leave out --platform, or describe the layout with --names");
    }
    return within(std::move(opened), layout_of(std::move(sections)));
}

/// Tells the layout from the evidence alone.
class Recogniser {
public:
    Recogniser(const Download& download, const RosterRules& rules)
        : download_(download), rules_(rules), top_(list_download(download, rules)) {}

    DownloadLayout layout() const {
        const Folder& root = without_wrappers(top_, rules_);
        if (std::optional<Section> section = examine_folder(root, rules_)) {
            return whole_download(std::move(*section));
        }

        std::optional<Download> opened = open_sections(download_, find_sections(root, rules_), rules_);
        const Download& seen = opened ? *opened : download_;
        const std::optional<Folder> opened_top =
            opened ? std::optional(list_download(seen, rules_)) : std::nullopt;
        const Folder* seen_root = opened_top ? opened_top->find(root.path) : &root;
        if (seen_root == nullptr) return plain_layout(root, rules_);

        std::vector<Section> sections = find_sections(*seen_root, rules_);
        if (!sections.empty() && are_the_class(sections, *seen_root, seen)) {
            return within(std::move(opened), layout_of(std::move(sections)));
        }
        check_plain(*seen_root, seen);
        DownloadLayout layout = plain_layout(root, rules_);
        layout.notices = notices_about(root);
        return layout;
    }

private:
    [[noreturn]] void ask(const std::string& why, const Download& seen, const std::string& root,
                          std::vector<std::string> flags) const {
        std::erase(flags, "");
        throw UserError(fmt::format("cannot tell whose the files in {} are: {}. They are such as {}",
                                    download_.location.string(), why, sample_paths(seen, root, rules_)),
                        "add " + join(flags, "; or "));
    }

    DownloadLayout whole_download(Section section) const {
        const Sighting& sighting = section.sighting;
        const std::string_view platform = section.platform->name;
        if (sighting.certainty == Certainty::doubtful) {
            ask(fmt::format("some names look like {}'s, but {}", platform, sighting.doubt), download_,
                sighting.root,
                {suggest_names(sighting.patterns, download_, rules_), std::string(plain_flag),
                 fmt::format("--platform {} if they are from there", platform)});
        }
        // A contest's source folder is plain inside, and may have a folder for each room.
        const bool is_plain_inside =
            !section.platform->names_entries && sighting.root != without_wrappers(top_, rules_).path;
        if (is_plain_inside) check_plain(*top_.find(sighting.root), download_, platform);
        return layout_of({std::move(section)});
    }

    /// False if they are a detail in a plain class, such as a student's own copy of something.
    bool are_the_class(const std::vector<Section>& sections, const Folder& root, const Download& seen) const {
        const std::string_view platform = sections[0].platform->name;
        const std::string platform_flag =
            fmt::format("--platform {} to grade only that site's files", platform);
        size_t students = 0;
        for (const Section& section : sections) students += section.sighting.students;
        const size_t outsiders = count_outsiders(root, sections, rules_);
        if (students <= outsiders && !sections[0].platform->names_entries) return false;
        if (students <= outsiders) {
            ask(fmt::format("a download from {} lies among other work", platform), seen, root.path,
                {platform_flag, std::string(plain_flag)});
        }
        const auto is_from_elsewhere = [&](const Section& section) {
            return section.platform->name != platform;
        };
        if (std::ranges::any_of(sections, is_from_elsewhere)) {
            ask("the folders are from different sites", seen, root.path,
                {platform_flag, "grade each folder by itself"});
        }
        return true;
    }

    void check_plain(const Folder& root, const Download& seen, std::string_view platform = "plain") const {
        const std::optional<PlainDoubt> doubt = doubt_about_plain(root, rules_);
        if (!doubt) return;
        std::vector<std::string> patterns = doubt->patterns;
        // Other work beside the root keeps a pattern from passing it as a wrapper.
        if (platform != "plain") {
            for (std::string& pattern : patterns) pattern.insert(0, root.title + "/");
        }
        ask(doubt->why, seen, root.path,
            {suggest_names(patterns, seen, rules_),
             fmt::format("--platform {} if each file or folder is one student's", platform)});
    }

    /// A lone folder with a program in it is a class of one, unless the program is the teacher's.
    std::vector<std::string> notices_about(const Folder& root) const {
        if (root.size() != 1 || root.folders.empty()) return {};
        const Folder& only = root.folders.begin()->second;
        const auto may_be_persons = [&](const std::string& file) {
            return may_hold_work(file, rules_) && !is_work_name(stem_of(file), rules_);
        };
        if (std::ranges::count_if(only.files, may_be_persons) < 2) return {};
        return {
            fmt::format("All of {} was taken for one student's work. If each file in it is a student's, add "
                        "--names '*/{{name}}'.",
                        only.path)};
    }

    const Download& download_;
    const RosterRules& rules_;
    Folder top_;
};

}  // namespace

DownloadLayout find_layout(const Download& download, const RosterRules& rules) {
    const bool is_plain = lowercase(rules.platform) == "plain";
    const Platform* platform =
        rules.platform.empty() || is_plain ? nullptr : &platform_called(rules.platform);
    if (platform != nullptr && !rules.names.empty()) {
        throw UserError("a platform and a pattern for names were both given",
                        "keep one of --platform and --names");
    }
    if (!rules.names.empty()) return pattern_layout(download, rules);
    if (platform != nullptr) return stated_layout(download, *platform, rules);
    if (is_plain) return plain_layout(without_wrappers(list_download(download, rules), rules), rules);
    return Recogniser(download, rules).layout();
}

}  // namespace judge
