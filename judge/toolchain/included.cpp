#include "toolchain/included.hpp"

#include "base/text.hpp"
#include "toolchain/source_files.hpp"

namespace judge {
namespace {

/// A source could be the reference, so C and C++ get only headers.
bool may_be_included(const Import& import, Syntax syntax) {
    return syntax != Syntax::c || is_header(import.name) || !fs::path(import.name).has_extension();
}

/// A module comes with the whole package that it is in, since Python runs each __init__.py on the way, and a
/// package may load its parts and its data by other means than an import.
std::vector<fs::path> with_package(const fs::path& module, const fs::path& folder) {
    const fs::path package = folder / *module.lexically_relative(folder).begin();
    if (!fs::is_regular_file(package / "__init__.py")) return {module};

    std::vector<fs::path> files = list_files_below(package);
    std::erase_if(files, [&](const fs::path& file) {
        return file.extension() == ".pyc" || !is_within(fs::canonical(file), fs::canonical(folder));
    });
    return files;
}

/// `importer` is the importing file's folder, named from the include folder that it would lie in.
std::vector<NamedBlob> included_for(const Import& import, Syntax syntax, const fs::path& importer,
                                    const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        auto path = resolve_import(import, syntax, folder / importer, folder);
        if (!path) path = resolve_import(import, syntax, folder, folder);
        if (!path) continue;

        std::vector<NamedBlob> files;
        for (const fs::path& file :
             syntax == Syntax::python ? with_package(*path, folder) : std::vector{*path}) {
            const bool is_data = syntax == Syntax::python && file.extension() != ".py";
            files.push_back(
                {file.lexically_relative(folder), is_data ? Blob::of_file(file) : load_source(file)});
        }
        return files;
    }
    return {};
}

}  // namespace

void add_included(Sources& sources, const std::vector<fs::path>& folders) {
    if (folders.empty()) return;
    const Syntax syntax = sources.language->syntax;
    // Python looks for modules beside the script that it starts.
    const fs::path place =
        syntax == Syntax::python ? fs::path(sources.main).parent_path() : fs::path(included_headers);
    if (syntax == Syntax::c) sources.include_folders.push_back(place);

    // The list grows as it is read.
    for (size_t i = 0; i < sources.files.size() && i < most_program_files; ++i) {
        const fs::path importer = fs::path(sources.files[i].name).parent_path().lexically_relative(place);
        const std::string text = sources.files[i].content.read(0, largest_source.count);
        for (const Import& import : find_imports(text, syntax)) {
            if (!may_be_included(import, syntax)) continue;
            for (NamedBlob& file : included_for(import, syntax, importer, folders)) {
                file.name = place / file.name;
                if (sources.find(file.name) == nullptr) sources.files.push_back(std::move(file));
            }
        }
    }
}

}  // namespace judge
