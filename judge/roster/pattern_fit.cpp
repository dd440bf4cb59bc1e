#include "roster/pattern_fit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "roster/litter.hpp"
#include "roster/names.hpp"

namespace judge {
namespace {

constexpr size_t most_samples = 4;

/// The sources and archives.
std::vector<std::string_view> work_in(const Download& download, const RosterRules& rules) {
    const GradingFolders gradings(download.paths, rules);
    std::vector<std::string_view> paths;
    for (const std::string& path : download.paths) {
        if (may_hold_work(path, rules) && !gradings.holds(path)) paths.push_back(path);
    }
    return paths;
}

/// The only folder with work in it; or null. A file beside it may be the teacher's.
const Folder* wrapped_folder(const Folder& outer) {
    const Folder* found = nullptr;
    for (const auto& [name, folder] : outer.folders) {
        if (!folder.holds_work && outer.folders.size() > 1) continue;
        if (found != nullptr) return nullptr;
        found = &folder;
    }
    return found;
}

PatternFit fit_below(const std::string& root, const NamePattern& pattern,
                     const std::vector<std::string_view>& work, const RosterRules& rules) {
    PatternFit fit{.root = root};
    std::set<std::string> seen;
    for (const std::string_view path : work) {
        const auto owner =
            path.starts_with(root) ? pattern.owner_of(path.substr(root.size()), rules) : std::nullopt;
        if (!owner) continue;
        ++fit.files;
        if (!is_program_name(owner->name, rules)) ++fit.peoples_files;
        if (!seen.insert(owner->id + "/" + owner->name).second) continue;
        fit.names.insert(owner->name);
        if (!is_program_name(owner->name, rules)) ++fit.people;
        if (!is_work_name(owner->name, rules) && !is_section_name(owner->name)) ++fit.surely_people;
    }
    return fit;
}

/// Whether the folder that `inner` takes for a wrapper is rather the one student among empty ones.
bool is_among_students(const PatternFit& outer, const PatternFit& inner, const Folder& around,
                       const NamePattern& pattern, const RosterRules& rules) {
    const auto is_student = [&](const std::string& entry) {
        return pattern.owner_of(entry, rules).has_value();
    };
    const bool is_deeper_no_better = inner.surely_people <= 1 || outer.surely_people > 0;
    return is_deeper_no_better && std::ranges::count_if(around.entries(), is_student) > 1;
}

std::string listed_briefly(const std::set<std::string>& items) {
    constexpr size_t longest_item = 120;
    std::vector<std::string> shown;
    for (const std::string& item : items) {
        if (shown.size() == most_samples) break;
        shown.push_back(abbreviate(printable_line(item), longest_item));
    }
    if (items.size() > shown.size()) shown.emplace_back("...");
    return join(shown, ", ");
}

}  // namespace

bool PatternFit::is_better_than(const PatternFit& other) const {
    return std::tie(people, surely_people, files) > std::tie(other.people, other.surely_people, other.files);
}

PatternFit fit_pattern(const NamePattern& pattern, const Download& download, const Folder& top,
                       const RosterRules& rules) {
    const std::vector<std::string_view> work = work_in(download, rules);
    PatternFit best = fit_below("", pattern, work, rules);
    const Folder* around = &top;
    while (const Folder* folder = wrapped_folder(*around)) {
        PatternFit fit = fit_below(folder->path, pattern, work, rules);
        if (is_among_students(best, fit, *around, pattern, rules)) break;
        if (!best.is_better_than(fit)) best = std::move(fit);
        around = folder;
    }
    return best;
}

std::string sample_paths(const Download& download, const std::string& root, const RosterRules& rules) {
    std::vector<std::string_view> paths = work_in(download, rules);
    if (paths.empty()) paths.assign(download.paths.begin(), download.paths.end());
    std::erase_if(paths, [&](std::string_view path) { return !path.starts_with(root); });
    std::ranges::sort(paths);
    const size_t count = std::min(paths.size(), most_samples);
    std::set<std::string> samples;
    for (size_t i = 0; i < count; ++i) samples.emplace(paths[i * paths.size() / count]);
    return listed_briefly(samples);
}

std::string suggest_names(const std::vector<std::string>& patterns, const Download& download,
                          const RosterRules& rules) {
    const Folder top = list_download(download, rules);
    const size_t all_files = work_in(download, rules).size();
    PatternFit best;
    std::string suggestion;
    for (const std::string& pattern : patterns) {
        PatternFit fit = fit_pattern(NamePattern(pattern), download, top, rules);
        const bool explains_most = fit.peoples_files * 2 > all_files;
        if (!explains_most || !fit.is_better_than(best)) continue;
        best = std::move(fit);
        suggestion = fmt::format("--names {} if the students are {}", shell_quote(pattern),
                                 listed_briefly(best.names));
    }
    return suggestion;
}

}  // namespace judge
