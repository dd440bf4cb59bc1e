#include "roster/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/archive.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

bool is_system_litter(std::string_view path) {
    const auto parts = split(path, '/');
    return std::any_of(parts.begin(), parts.end(), [](std::string_view part) {
        return part.starts_with("._") ||
               is_one_of(lowercase(part), "__macosx .ds_store thumbs.db desktop.ini");
    });
}

/// The entries of `root`; folders end in a slash.
std::set<std::string> children_of(const std::string& root, const std::vector<std::string>& paths) {
    std::set<std::string> children;
    for (const auto& path : paths) {
        if (!path.starts_with(root) || is_system_litter(path) || path[root.size()] == '.' ||
            path[root.size()] == '/')
            continue;
        const size_t slash = path.find('/', root.size());
        children.insert(
            path.substr(root.size(), slash == std::string::npos ? slash : slash + 1 - root.size()));
    }
    return children;
}

std::string_view without_slash(std::string_view child) {
    return child.substr(0, child.find('/'));
}

std::string stem_of(std::string_view file) {
    const fs::path stem = fs::path(file).stem();
    return extension_of(stem) == ".tar" ? stem.stem() : stem;
}

/// What all names start with, up to its last `separator`.
std::string shared_prefix(const std::set<std::string>& names, char separator) {
    const std::string& first = *names.begin();
    const std::string& last = *names.rbegin();
    const std::string common(first.begin(),
                             std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
    return common.substr(0, common.rfind(separator) + 1);
}

}  // namespace

std::string litter_reason(std::string_view path) {
    if (is_system_litter(path)) return "left by the operating system";
    const auto parts = split(path, '/');
    for (size_t i = 0; i < parts.size(); ++i) {
        const std::string part = lowercase(parts[i]);
        if (part.starts_with('.') && part != "." && part != "..")
            return "an editor's or a tool's hidden file";
        const bool is_build_folder =
            part.starts_with("cmake-build-") || part.ends_with(".dsym") ||
            is_one_of(part, "cmakefiles __pycache__ node_modules venv site-packages");
        if (i + 1 < parts.size() && is_build_folder) return "in a build folder";
    }
    const bool is_product = is_one_of(
        extension_of(path),
        ".o .obj .class .pyc .pdb .ilk .gch .d .iml .sln .vcxproj .filters .user .cbp .layout .depend .bak");
    return is_product || path.ends_with('~') ? "a build product or an editor's file" : "";
}

bool Layout::is_problem(std::string_view name) const {
    return std::count(problem_names_.begin(), problem_names_.end(), folded(name)) > 0;
}

void Layout::find_root(const std::vector<std::string>& paths) {
    for (int depth = 0; depth < 8; ++depth) {
        const auto children = children_of(root_, paths);
        const bool is_contest = children.size() == 1 || children.contains("data/") ||
                                std::any_of(children.begin(), children.end(),
                                            [](const std::string& child) { return child.ends_with(".cdf"); });
        if (children.contains("source/") && is_contest) {
            root_ += "source/";
            platform_ = Platform::lemon;
            return;
        }
        if (children.size() != 1 || !children.begin()->ends_with('/') ||
            parse_platform_name(without_slash(*children.begin())))
            return;
        // A single folder is either a wrapper or a class of one.
        const auto inner = children_of(root_ + *children.begin(), paths);
        const auto is_own_work = [&](const std::string& child) {
            const std::string stem = stem_of(without_slash(child));
            return is_problem(stem) || is_one_of(lowercase(stem), "main solution src");
        };
        const bool is_lone_file =
            inner.size() == 1 && !inner.begin()->ends_with('/') && !parse_platform_name(*inner.begin());
        if (is_lone_file || std::any_of(inner.begin(), inner.end(), is_own_work)) return;
        root_ += *children.begin();
    }
}

Layout::Layout(const std::string& download_name, const std::vector<std::string>& paths,
               std::vector<std::string> problem_names)
    : problem_names_(std::move(problem_names)) {
    find_root(paths);
    const auto children = children_of(root_, paths);
    if (platform_ == Platform::lemon || children.empty()) return;
    std::map<Platform, size_t> votes;
    std::set<std::string> owners;
    for (const auto& child : children) {
        const auto parsed = parse_platform_name(without_slash(child));
        if (!parsed) continue;
        if (++votes[parsed->platform] * 2 >= children.size()) platform_ = parsed->platform;
        if (parsed->platform == Platform::blackboard) owners.insert(parsed->name);
    }
    if (platform_ == Platform::blackboard) prefix_ = shared_prefix(owners, '_');
    if (platform_ != Platform::plain) return;

    // GitHub Classroom clones ASSIGNMENT-USER into ASSIGNMENT-submissions.
    constexpr std::string_view suffix = "submissions";
    const std::string folder =
        root_.empty() ? stem_of(download_name) : fs::path(root_).parent_path().filename().string();
    std::set<std::string> folders;
    std::copy_if(children.begin(), children.end(), std::inserter(folders, folders.end()),
                 [](const std::string& child) { return child.ends_with('/'); });
    if (folders.empty()) return;
    const std::string shared = shared_prefix(folders, '-');
    const bool are_repositories = std::any_of(paths.begin(), paths.end(), [](const std::string& path) {
        return contains(path, "/.git/") || contains(path, "/.github/");
    });
    if (folder.ends_with("-submissions") &&
        shared.starts_with(folder.substr(0, folder.size() - suffix.size()))) {
        prefix_ = folder.substr(0, folder.size() - suffix.size());
    } else if (are_repositories) {
        prefix_ = shared;
    }
    if (!prefix_.empty()) platform_ = Platform::github_classroom;
}

PlatformName Layout::owner_of_loose_file(const std::string& file) const {
    // "ana_elevator.cpp" and "elevator-ana.cpp" are Ana's.
    const std::string stem = stem_of(file);
    for (size_t at = stem.find_first_of("_- .", 1); at != std::string::npos && at + 1 < stem.size();
         at = stem.find_first_of("_- .", at + 1)) {
        const std::string extension = file.substr(stem.size());
        if (is_problem(stem.substr(at + 1)))
            return {.name = stem.substr(0, at), .file = stem.substr(at + 1) + extension};
        if (is_problem(stem.substr(0, at)) && !is_problem(stem))
            return {.name = stem.substr(at + 1), .file = stem.substr(0, at) + extension};
    }
    return {.name = stem, .file = file};
}

bool Layout::is_submission(const std::string& folder) const {
    return folder.size() > root_.size() && folder.find('/', root_.size()) >= folder.size() - 1;
}

std::optional<PlatformName> Layout::owner_of(std::string_view path) const {
    if (!path.starts_with(root_)) return std::nullopt;
    path.remove_prefix(root_.size());
    const std::string first(without_slash(path));
    const std::string rest(path.substr(std::min(first.size() + 1, path.size())));
    if (first.empty() || first[0] == '.' || is_system_litter(first)) return std::nullopt;

    if (platform_ == Platform::canvas || platform_ == Platform::moodle || platform_ == Platform::blackboard) {
        auto owner = parse_platform_name(first);
        if (!owner || owner->platform != platform_) return std::nullopt;
        if (!rest.empty()) owner->file += (owner->file.empty() ? "" : "/") + rest;
        if (platform_ == Platform::blackboard) owner->id = owner->name = owner->name.substr(prefix_.size());
        return owner;
    }
    if (!rest.empty()) {
        const std::string name = first.substr(prefix_.size());
        return PlatformName{
            .name = name, .id = platform_ == Platform::github_classroom ? name : "", .file = rest};
    }
    const bool is_teachers = lowercase(stem_of(first)) == "readme" ||
                             is_one_of(extension_of(first), ".csv .xls .xlsx .yaml .yml .json");
    if (is_teachers || platform_ == Platform::github_classroom) return std::nullopt;
    return owner_of_loose_file(first);
}

}  // namespace judge
