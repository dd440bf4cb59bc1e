#include "roster/recognition.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "roster/packed_sections.hpp"
#include "roster/pattern_fit.hpp"
#include "roster/plain_doubt.hpp"

namespace judge {
namespace {

constexpr std::string_view plain_flag = "--platform plain if each file or folder is one student's";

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
        layout.notices = notices_about_plain(root, rules_);
        return layout;
    }

private:
    [[noreturn]] void ask(const std::string& why, const Download& seen, const std::string& root,
                          std::vector<std::string> flags) const {
        const bool no_pattern_fits = std::erase(flags, "") > 0;
        if (no_pattern_fits) {
            flags.emplace_back("give each student one file or folder, all side by side");
        }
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

    const Download& download_;
    const RosterRules& rules_;
    Folder top_;
};

}  // namespace

DownloadLayout recognise_layout(const Download& download, const RosterRules& rules) {
    return Recogniser(download, rules).layout();
}

}  // namespace judge
