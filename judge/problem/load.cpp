#include "problem/load.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

constexpr Bytes largest_package = mebibytes(8192);
constexpr size_t most_package_files = 500'000;

using Reader = Problem (*)(const fs::path&, Diagnostics&);

Problem read_native_file(const fs::path& file, Diagnostics& diagnostics) {
    return read_judge_yaml(Yaml::load(file, diagnostics), file, diagnostics);
}
Problem read_native_folder(const fs::path& folder, Diagnostics& diagnostics) {
    return read_native_file(folder / "judge.yaml", diagnostics);
}

/// Null for a folder with no description.
Reader described_format(const fs::path& folder) {
    if (fs::exists(folder / "judge.yaml")) return read_native_folder;
    if (fs::is_directory(folder / "data") &&
        (fs::exists(folder / "problem.yaml") || fs::exists(folder / "domjudge-problem.ini")))
        return read_kattis;
    if (hydro_data_folder(folder)) return read_hydro;
    if (fs::exists(folder / "config.yml") || fs::exists(folder / "checker.cpp")) return read_luogu;
    return nullptr;
}

void throw_if_any(Diagnostics diagnostics) {
    // The input description is read once for each `where`, and would repeat its mistakes.
    std::set<std::string> seen;
    std::erase_if(diagnostics,
                  [&](const Diagnostic& diagnostic) { return !seen.insert(to_string(diagnostic)).second; });
    std::stable_sort(diagnostics.begin(), diagnostics.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::tie(a.file, a.line) < std::tie(b.file, b.line);
    });
    if (!diagnostics.empty()) throw UserError(std::move(diagnostics));
}

void unpack_package(const fs::path& archive, const fs::path& folder) try {
    Bytes left = largest_package;
    size_t files = 0;
    std::vector<std::pair<fs::path, fs::path>> links;
    read_archive(Blob::of_file(archive), folder, [&](const ArchiveMember& member) {
        if (!is_safe_relative(member.name))
            throw ArchiveError(fmt::format("'{}' leads out of the archive", member.name));
        if (++files > most_package_files)
            throw ArchiveError(fmt::format("it has more than {} files", most_package_files));
        if (member.kind == ArchiveMember::Kind::link)
            links.emplace_back(member.name,
                               (fs::path(member.name).parent_path() / member.link_target).lexically_normal());
        if (member.kind != ArchiveMember::Kind::file) return;
        const Blob content = member.read(left);
        left.count -= content.size();
        content.save(folder / member.name);
    });
    // Packages share cases between groups by links. Hard links cannot lead anywhere else later.
    for (const auto& [name, target] : links) {
        if (!is_safe_relative(target) || !fs::is_regular_file(folder / target))
            throw ArchiveError(
                fmt::format("the link '{}' does not lead to a file in the archive", name.string()));
        fs::create_directories((folder / name).parent_path());
        fs::create_hard_link(folder / target, folder / name);
    }
} catch (const ArchiveError& error) {
    throw UserError(Diagnostics{{archive.string(), 0, std::string("cannot unpack: ") + error.what(),
                                 "check that the download is whole"}});
}

Problem load_folder(const fs::path& folder, Diagnostics& diagnostics) {
    const Reader reader = described_format(folder);
    if (reader == nullptr) {
        for (const char* misspelt : {"judge.yml", "Judge.yaml", "judge.yaml.txt"}) {
            if (fs::exists(folder / misspelt))
                diagnostics.push_back(
                    {folder / misspelt, 0, "this file is not read", "rename it to judge.yaml"});
        }
    }
    Problem problem = (reader != nullptr ? reader : read_plain_folder)(folder, diagnostics);
    problem.origin.folder = folder;
    problem.origin.format = reader == nullptr       ? Format::plain_folder
                            : reader == read_kattis ? Format::kattis
                            : reader == read_hydro  ? Format::hydro
                            : reader == read_luogu  ? Format::luogu
                                                    : Format::judge_yaml;
    const bool has_cases = std::any_of(problem.groups.begin(), problem.groups.end(),
                                       [](const Group& group) { return !group.cases.empty(); });
    if (!has_cases && diagnostics.empty())
        diagnostics.push_back({folder.string(), 0, "there are no cases here",
                               "add a judge.yaml, or .in files with .ans or .out files beside them"});
    return problem;
}

Problem load_archive(const fs::path& archive, const fs::path& scratch, Diagnostics& diagnostics) {
    auto unpacked = std::make_shared<TemporaryFolder>(scratch);
    unpack_package(archive, unpacked->path());
    fs::path folder = unpacked->path();
    for (auto entries = list_folder(folder); described_format(folder) == nullptr;
         entries = list_folder(folder)) {
        std::erase(entries, folder / "__MACOSX");
        if (entries.size() != 1 || !fs::is_directory(entries[0])) break;
        folder = entries[0];
    }
    Problem problem = load_folder(folder, diagnostics);
    for (auto& diagnostic : diagnostics)
        diagnostic.file = replace_all(diagnostic.file, unpacked->path().string(), archive.string());
    problem.origin.unpacked = std::move(unpacked);
    problem.origin.file.clear();
    return problem;
}

fs::path resolve(const std::string& path_or_name) {
    // A user's own program may well be called "elevator".
    const bool is_program = fs::is_regular_file(path_or_name) && !fs::path(path_or_name).has_extension();
    return fs::exists(path_or_name) && !is_program ? fs::path(path_or_name)
                                                   : find_bundled_problem(path_or_name);
}

/// Whether a file that a search comes across is a whole problem.
bool is_problem_file(const fs::path& file) try {
    if (!fs::is_regular_file(file) || is_one_of(file.filename().string(), "judge.yaml config.yaml"))
        return false;
    if (is_one_of(extension_of(file), ".yaml .yml")) {
        const std::string text = "\n" + normalize_text(Blob::of_file(file).read(0, 65536));
        return contains(text, "\nreference:") ||
               ((contains(text, "\ncases:") || contains(text, "\ngroups:")) &&
                (contains(text, "input:") || contains(text, "files:")));
    }
    bool is_package = false;
    if (is_one_of(extension_of(file), ".zip .kpp")) {
        read_archive(Blob::of_file(file), {}, [&](const ArchiveMember& member) {
            const bool is_shallow = std::count(member.name.begin(), member.name.end(), '/') <= 1;
            is_package = is_package ||
                         (is_shallow &&
                          is_one_of(base_name(member.name), "judge.yaml problem.yaml domjudge-problem.ini"));
        });
    }
    return is_package;
} catch (const ArchiveError&) {
    return extension_of(file) == ".kpp";
}

void find_described(const fs::path& folder, std::set<fs::path>& visited, std::vector<fs::path>& found) {
    if (!visited.insert(fs::canonical(folder)).second) return;
    // Luogu's names are too common to search for.
    const Reader reader = described_format(folder);
    if (reader != nullptr && reader != read_luogu) found.push_back(folder);
    if (reader == read_kattis || reader == read_hydro) return;
    for (const auto& entry : list_folder(folder)) {
        if (fs::is_directory(entry))
            find_described(entry, visited, found);
        else if (is_problem_file(entry))
            found.push_back(entry);
    }
}

}  // namespace

fs::path bundled_problems_folder() {
    return installation_prefix() / "share/judge/cases";
}

fs::path find_bundled_problem(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& folder : list_folder(bundled_problems_folder())) {
        if (!fs::exists(folder / "judge.yaml")) continue;
        if (folder.filename() == name) return fs::canonical(folder);
        names.push_back(folder.filename());
    }
    throw UserError(
        fmt::format("no such problem: '{}' is not a description, a folder or a bundled problem", name),
        suggest(name, {names.begin(), names.end()}));
}

Problem load_problem(const std::string& path_or_name, const fs::path& scratch) {
    const fs::path path = resolve(path_or_name);
    const bool is_folder = fs::is_directory(path);
    if (!is_folder && !has_archive_extension(path) && !is_one_of(extension_of(path), ".yaml .yml .json")) {
        throw UserError(path.string() + " is not a problem",
                        "name the problem first: a folder, a YAML file, an archive or a bundled name");
    }
    const bool names_its_folder =
        !is_folder && is_one_of(path.filename().string(), "problem.yaml config.yaml config.yml") &&
        !fs::exists(path.parent_path() / "judge.yaml") &&
        described_format(fs::absolute(path).parent_path()) != nullptr;
    if (names_its_folder) return load_problem(fs::absolute(path).parent_path(), scratch);
    Diagnostics diagnostics;
    Problem problem = is_folder                     ? load_folder(path, diagnostics)
                      : has_archive_extension(path) ? load_archive(path, scratch, diagnostics)
                                                    : read_native_file(path, diagnostics);
    throw_if_any(diagnostics);
    problem.name = is_folder || path.filename() == "judge.yaml" ? base_name(problem.origin.folder)
                                                                : path.stem().string();
    if (problem.title.empty()) problem.title = problem.name;
    return problem;
}

Problem load_yaml_text(std::string_view text, const fs::path& file) {
    Diagnostics diagnostics;
    Problem problem = read_judge_yaml(Yaml::parse(text, file, diagnostics), file, diagnostics);
    throw_if_any(diagnostics);
    return problem;
}

std::vector<fs::path> find_problems(const std::string& path_or_name) {
    const fs::path path = resolve(path_or_name);
    if (!fs::is_directory(path)) return {path};
    std::vector<fs::path> found;
    std::set<fs::path> visited;
    find_described(path, visited, found);
    const auto files = found.empty() ? list_files_below(path) : std::vector<fs::path>();
    if (std::any_of(files.begin(), files.end(), [](const fs::path& file) {
            return extension_of(file) == ".in" && !answer_beside(file).empty();
        }))
        return {path};
    return found;
}

void edit_settings(Problem& problem, const std::function<void(CaseSettings&)>& edit) {
    std::map<std::shared_ptr<const CaseSettings>, std::shared_ptr<CaseSettings>> edited;
    const auto replace = [&](std::shared_ptr<const CaseSettings>& settings) {
        auto& copy = edited[settings];
        if (!copy) edit(*(copy = std::make_shared<CaseSettings>(*settings)));
        settings = copy;
    };
    replace(problem.defaults);
    for (Group& group : problem.groups) {
        for (CaseSource& source : group.cases) replace(source.settings);
    }
}

}  // namespace judge
