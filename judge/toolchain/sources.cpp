#include "toolchain/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "toolchain/lexer.hpp"

namespace judge {
namespace {

constexpr size_t most_files = 1000;
constexpr Bytes largest_source = mebibytes(16);

using Files = std::vector<NamedBlob>;

auto find_file(const Files& files, const std::string& name) {
    return std::find_if(files.begin(), files.end(), [&](const NamedBlob& file) { return file.name == name; });
}

Blob load_source(const fs::path& path) {
    if (fs::file_size(path) > largest_source.count)
        throw UserError(fmt::format("{} is larger than {}", path.string(), to_string(largest_source)),
                        "keep data out of the source");
    return Blob(normalize_text(read_file(path)));
}

/// The file that an import names in `folder`, if it stays within `bound` even through links. An empty bound
/// is none.
std::optional<fs::path> resolve_import(const Import& import, Syntax syntax, const fs::path& folder,
                                       const fs::path& bound) {
    const fs::path path =
        (folder / (import.name + (syntax == Syntax::python ? ".py" : ""))).lexically_normal();
    std::error_code error;
    if (fs::path(import.name).is_absolute() || !fs::is_regular_file(path, error)) return std::nullopt;
    if (!bound.empty() && (!is_within(path, bound) || !is_within(fs::canonical(path), fs::canonical(bound))))
        return std::nullopt;
    return path;
}

/// A file and what it imports from nearby, named from their common folder.
Files file_with_neighbours(const fs::path& file, Syntax syntax, Role role) {
    std::vector<fs::path> paths{fs::canonical(fs::absolute(file).parent_path()) / file.filename()};
    const fs::path home = paths[0].parent_path();
    fs::path root = home;
    Files files;
    for (size_t i = 0; i < paths.size() && i < most_files; ++i) {
        files.push_back({"", load_source(paths[i])});
        for (const Import& import : find_imports(files.back().content.text(), syntax)) {
            const bool header = is_header(import.name);
            if (!import.quoted || (role == Role::candidate && !header)) continue;
            const auto path = resolve_import(import, syntax, paths[i].parent_path(),
                                             role != Role::candidate && header ? fs::path() : home);
            if (!path || std::count(paths.begin(), paths.end(), *path) > 0) continue;
            if (role == Role::candidate && !is_header(fs::canonical(*path))) continue;
            paths.push_back(*path);
            while (!is_within(*path, root)) root = root.parent_path();
        }
    }
    for (size_t i = 0; i < files.size(); ++i) files[i].name = paths[i].lexically_relative(root);
    return files;
}

Files folder_files(const fs::path& folder, Role role) {
    Files files;
    for (const auto& path : list_files_below(folder)) {
        if (role == Role::candidate && fs::is_symlink(path)) continue;
        if (files.size() == most_files)
            throw UserError(fmt::format("{} holds more than {} files", folder.string(), most_files),
                            "name the program's own folder");
        files.push_back({path.lexically_relative(folder), Blob::of_file(path)});
    }
    return files;
}

const Language* detect_language(const LanguageTable& table, const Files& files, const std::string& name) {
    std::set<std::string> found;
    for (const auto& file : files) {
        if (const Language* language = table.of_file(file.name)) found.insert(language->name);
    }
    if (found.contains("cpp")) found.erase("c");
    if (found.size() > 1) found.erase("shell");
    if (found.size() > 1)
        throw UserError(fmt::format("{} mixes languages: {}", name, join({found.begin(), found.end()}, ", ")),
                        "keep one program in the folder");
    const Language* language = !found.empty()      ? table.named(*found.begin())
                               : files.size() == 1 ? table.of_content(files[0].content.read(0, 256))
                                                   : nullptr;
    if (language == nullptr)
        throw UnknownLanguage(fmt::format("{} is not an executable, and is in no known language", name),
                              "'judge doctor' lists the languages; the language table can add more");
    return language;
}

/// Adds what the files import from the problem's include folders.
void add_included(Sources& sources, const std::vector<fs::path>& folders) {
    const Syntax syntax = sources.language->syntax;
    if (folders.empty()) return;
    const fs::path beside_main =
        syntax == Syntax::python ? fs::path(sources.principal_name).parent_path() : "included";
    if (syntax == Syntax::c) sources.include_folders.push_back(beside_main);
    for (size_t i = 0; i < sources.files.size() && i < most_files; ++i) {
        const fs::path importer =
            fs::path(sources.files[i].name).parent_path().lexically_relative(beside_main);
        for (const Import& import :
             find_imports(sources.files[i].content.read(0, largest_source.count), syntax)) {
            if (syntax == Syntax::c && !is_header(import.name) && fs::path(import.name).has_extension())
                continue;
            for (const auto& folder : folders) {
                auto path = resolve_import(import, syntax, folder / importer, folder);
                if (!path) path = resolve_import(import, syntax, folder, folder);
                if (!path) continue;
                const std::string name = beside_main / path->lexically_relative(folder);
                if (find_file(sources.files, name) == sources.files.end())
                    sources.files.push_back({name, load_source(*path)});
                break;
            }
        }
    }
}

/// As an IDE would have it, a program's headers are found wherever in its folder they are.
std::vector<std::string> header_folders(const Files& files) {
    std::set<std::string> folders;
    for (const auto& file : files) {
        if (is_header(file.name))
            folders.insert(("." / fs::path(file.name).parent_path()).lexically_normal());
    }
    return {folders.begin(), folders.end()};
}

/// Drops the units that another file imports: they are not where the program starts.
void drop_imported_units(Sources& sources) {
    const Syntax syntax = sources.language->syntax;
    if (sources.units.size() < 2 || syntax != Syntax::c) return;
    for (const auto& file : sources.files) {
        for (const Import& import : find_imports(file.content.read(0, largest_source.count), syntax)) {
            std::erase(sources.units,
                       (fs::path(file.name).parent_path() / import.name).lexically_normal().string());
        }
    }
}

std::string choose_entry(const Sources& sources, const std::string& name) {
    const Syntax syntax = sources.language->syntax;
    std::vector<std::string> options = sources.units;
    const auto prefer = [&](const auto& is_better) {
        if (options.size() > 1 && std::any_of(options.begin(), options.end(), is_better))
            std::erase_if(options, std::not_fn(is_better));
    };
    const auto text_of = [&](const std::string& unit) {
        return find_file(sources.files, unit)->content.text();
    };
    if (syntax == Syntax::c || syntax == Syntax::java)
        prefer([&](const std::string& unit) { return defines_main(text_of(unit), syntax); });
    prefer([](const std::string& unit) {
        return is_one_of(lowercase(fs::path(unit).stem().string()), "main __main__ index");
    });
    prefer([](const std::string& unit) {
        return !fs::path(unit).filename().native().starts_with("test_") && !unit.ends_with("__init__.py");
    });
    std::set<std::string> imported;
    for (const auto& unit : options.size() > 1 ? options : std::vector<std::string>()) {
        for (const Import& import : find_imports(text_of(unit), syntax))
            imported.insert(fs::path(unit).parent_path() / (import.name + ".py"));
    }
    prefer([&](const std::string& unit) { return !imported.contains(unit); });
    if (options.empty())
        throw UserError(fmt::format("{} has no {} source to start from", name, sources.language->name),
                        "check the files' extensions");
    if (options.size() > 1 && syntax != Syntax::c) {
        throw UserError(
            fmt::format("cannot tell which file of {} starts the program: {}", name, join(options, ", ")),
            "name it main");
    }
    return options[0];
}

/// Java wants a public class in a file of its name, whatever the download called it.
void rename_java_files(Sources& sources) {
    for (auto& unit : sources.units) {
        const auto file = sources.files.begin() + (find_file(sources.files, unit) - sources.files.cbegin());
        const JavaOutline outline = outline_java(file->content.text());
        if (unit == sources.main) sources.main = outline.main_class;
        const std::string proper = fs::path(unit).replace_filename(
            (outline.public_type.empty() ? fs::path(unit).stem().string()
                                         : abbreviate(outline.public_type, 200)) +
            ".java");
        if (find_file(sources.files, proper) != sources.files.end()) continue;
        if (unit == sources.principal_name) sources.principal_name = proper;
        file->name = unit = proper;
    }
}

/// Returns the driver's entry, if it has one.
std::string add_driver(Sources& sources, const Problem& problem, const LanguageTable& table) {
    auto found = problem.building.drivers.find(sources.language->name);
    if (found == problem.building.drivers.end()) found = problem.building.drivers.find("");
    if (found == problem.building.drivers.end()) return "";
    const Driver& driver = found->second;
    if (sources.units.size() == 1 && !driver.candidate_name.empty()) {
        for (auto& file : sources.files) {
            if (file.name == sources.units[0]) file.name = driver.candidate_name;
        }
        sources.principal_name = sources.units[0] = driver.candidate_name;
    }
    for (const auto& file : driver.files) {
        std::erase_if(sources.files, [&](const NamedBlob& own) { return own.name == file.name; });
        std::erase(sources.units, file.name);
        sources.files.push_back(file);
        if (table.of_file(file.name) == sources.language) sources.units.push_back(file.name);
    }
    return driver.entry;
}

}  // namespace

const NamedBlob& Sources::principal() const {
    return *find_file(files, principal_name);
}

Sources gather_sources(const LanguageTable& table, const ProgramSource& source, Role role,
                       const Problem& problem) {
    const bool is_single = source.files.empty() && !fs::is_directory(source.path);
    if (is_single && !fs::is_regular_file(source.path))
        throw UserError("no such file: " + source.path.string(),
                        "name a source file, a folder of sources or an executable");
    Sources sources;
    sources.files = source.files;
    if (is_single) sources.files.push_back({source.path.filename(), Blob::of_file(source.path)});
    if (sources.files.empty()) sources.files = folder_files(source.path, role);
    const auto script = std::find_if(sources.files.begin(), sources.files.end(), [&](const NamedBlob& file) {
        return role == Role::tool && !is_single && (file.name == "build" || file.name == "run");
    });
    if (script != sources.files.end()) {
        sources.language = table.named("scripts");
        sources.main = sources.principal_name = script->name;
        return sources;
    }
    const Language* language = sources.language = source.language.empty()
                                                      ? detect_language(table, sources.files, source.name)
                                                      : table.named(source.language);
    if (language == nullptr)
        throw UnknownLanguage(
            fmt::format("{} is in {}, which is not in the language table", source.name, source.language),
            "the language table can add it");

    const bool is_binary = language->name == "executable";
    if (is_single && !is_binary) sources.files = file_with_neighbours(source.path, language->syntax, role);
    for (auto& file : sources.files) {
        const Language* own = table.of_file(file.name);
        const bool is_unit = is_single || sources.files.size() == 1
                                 ? &file == sources.files.data()
                                 : own == language || (own != nullptr && own->syntax == Syntax::c &&
                                                       language->syntax == Syntax::c);
        if (is_unit) sources.units.push_back(file.name);
        if (is_unit && !is_binary)
            file.content = Blob(normalize_text(file.content.read(0, largest_source.count + 1)));
        sources.own_size.count += file.content.size();
    }
    if (sources.units.size() == 1) sources.principal_name = sources.units[0];
    sources.main = role != Role::tool ? add_driver(sources, problem, table) : "";
    drop_imported_units(sources);
    if (sources.main.empty()) sources.main = source.entry;
    if (language->syntax == Syntax::java && !sources.main.ends_with(".java")) sources.main.clear();
    if (sources.main.empty())
        sources.main = sources.principal_name.empty() || language->syntax == Syntax::c ||
                               language->syntax == Syntax::java
                           ? choose_entry(sources, source.name)
                           : sources.principal_name;
    if (find_file(sources.files, sources.main) == sources.files.end())
        throw UserError(fmt::format("{} has no file {}", source.name, sources.main), "check the entry point");
    if (sources.principal_name.empty()) sources.principal_name = sources.main;
    if (language->syntax == Syntax::java) rename_java_files(sources);
    if (!is_single && language->syntax == Syntax::c) sources.include_folders = header_folders(sources.files);
    add_included(sources, problem.building.include_folders);
    return sources;
}

}  // namespace judge
