#include "roster/listing.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "roster/litter.hpp"
#include "roster/names.hpp"

namespace judge {
namespace {

void add_path(Folder& top, const std::string& path, const RosterRules& rules) {
    constexpr size_t deepest_listed = 12;
    const std::vector<std::string_view> names = split(path, '/');
    const bool is_work = may_hold_work(path, rules);
    const std::string stem = stem_of(names.back());
    const bool is_program = is_work && is_program_name(stem, rules);
    const bool names_problem = is_work && is_problem_name(stem, rules);
    const bool is_in_repository = contains(path, "/.git/") || contains(path, "/.github/");

    Folder* folder = &top;
    for (size_t depth = 0; depth < deepest_listed; ++depth) {
        folder->holds_work |= is_work;
        folder->holds_program |= is_program;
        folder->holds_repository |= is_in_repository;
        if (names_problem) folder->problems.insert(folded(stem));
        const std::string name(names[depth]);
        if (names_nobody(name)) return;
        if (depth + 1 == names.size()) {
            folder->files.insert(name);
            return;
        }
        const auto [inner, is_new] = folder->folders.try_emplace(name);
        if (is_new) inner->second = {.title = folder_title(name), .path = folder->path + name + "/"};
        folder = &inner->second;
    }
}

}  // namespace

std::vector<std::string> Folder::entries() const {
    std::vector<std::string> names(files.begin(), files.end());
    for (const auto& [name, folder] : folders) names.push_back(name + "/");
    return names;
}

const Folder* Folder::find(std::string_view below) const {
    if (below.empty()) return this;
    const size_t slash = below.find('/');
    const auto inner = folders.find(std::string(below.substr(0, slash)));
    return inner == folders.end() ? nullptr : inner->second.find(below.substr(slash + 1));
}

Folder list_download(const Download& download, const RosterRules& rules) {
    const GradingFolders gradings(download.paths, rules);
    Folder top{.title = folder_title(base_name(download.location))};
    for (const std::string& path : download.paths) {
        if (!gradings.holds(path) && !gradings.is_around(path)) add_path(top, path, rules);
    }
    return top;
}

}  // namespace judge
