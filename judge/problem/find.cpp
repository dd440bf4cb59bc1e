// Where problems lie: under a bundled name, or anywhere below a folder.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "problem/data_files.hpp"
#include "problem/formats.hpp"
#include "problem/load.hpp"
#include "problem/reading.hpp"

namespace judge {
namespace {

/// Told without parsing, so that a description with a mistake is still found and reported.
bool looks_like_judge_yaml(const fs::path& file) {
    const std::string text = "\n" + normalize_text(start_of_file(file));
    if (contains(text, "\nreference:")) return true;
    const bool lists_cases = contains(text, "\ncases:") || contains(text, "\ngroups:");
    const bool has_inputs = contains(text, "input:") || contains(text, "files:");
    return lists_cases && has_inputs;
}

bool is_sign_of_a_package(const ArchiveMember& member) {
    const bool is_near_the_top = std::ranges::count(member.name, '/') <= 1;
    if (!is_near_the_top) return false;
    const std::string name = base_name(member.name);
    return std::ranges::any_of(package_formats(),
                               [&](const PackageFormat& row) { return is_one_of(name, row.archive_signs); });
}

bool is_packed_problem(const fs::path& archive) {
    bool has_sign = false;
    try {
        read_archive(Blob::of_file(archive), {}, [&](const ArchiveMember& member) {
            has_sign = has_sign || is_sign_of_a_package(member);
        });
    } catch (const ArchiveError&) {
        // A damaged .zip could be anything, but a .kpp is a Kattis package and should be reported.
        return extension_of(archive) == ".kpp";
    }
    return has_sign;
}

/// Whether a file that a search comes across is a whole problem.
bool is_problem_file(const fs::path& file) {
    const bool describes_its_folder = is_one_of(file.filename().string(), "judge.yaml config.yaml");
    if (describes_its_folder || !fs::is_regular_file(file)) return false;
    const std::string extension = extension_of(file);
    if (is_one_of(extension, ".yaml .yml")) return looks_like_judge_yaml(file);
    return is_one_of(extension, ".zip .kpp") && is_packed_problem(file);
}

/// `visited` keeps links from leading the search in a circle.
void find_described(const fs::path& folder, std::set<fs::path>& visited, std::vector<fs::path>& found) {
    if (!visited.insert(fs::canonical(folder)).second) return;
    const PackageFormat::Search search = format_of_folder(folder).search;
    if (search != PackageFormat::Search::pass_over) found.push_back(folder);
    if (search == PackageFormat::Search::take) return;
    for (const auto& entry : list_folder(folder)) {
        if (fs::is_directory(entry)) {
            find_described(entry, visited, found);
        } else if (is_problem_file(entry)) {
            found.push_back(entry);
        }
    }
}

}  // namespace

fs::path bundled_problems_folder() {
    return installation_prefix() / "share/judge/cases";
}

fs::path find_bundled_problem(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& folder : list_folder(bundled_problems_folder())) {
        if (!is_judge_yaml_folder(folder)) continue;
        if (folder.filename() == name) return fs::canonical(folder);
        names.push_back(folder.filename());
    }
    throw UserError(
        fmt::format("no such problem: '{}' is not a description, a folder or a bundled problem", name),
        suggest(name, {names.begin(), names.end()}));
}

fs::path locate_problem(const std::string& path_or_name) {
    fs::path path = path_or_name;
    // A user's own program may well be called "elevator".
    const bool is_program = fs::is_regular_file(path) && !path.has_extension();
    if (fs::exists(path) && !is_program) return path;
    return find_bundled_problem(path_or_name);
}

std::vector<fs::path> find_problems(const std::string& path_or_name) {
    const fs::path path = locate_problem(path_or_name);
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> found;
    std::set<fs::path> visited;
    find_described(path, visited, found);
    if (found.empty() && holds_a_case(path, list_files_below(path))) return {path};
    return found;
}

}  // namespace judge
