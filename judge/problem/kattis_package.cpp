// Reading the files of a Kattis package.
#include <algorithm>

#include "base/text.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

bool is_python2(const std::string& name, std::string_view text) {
    const bool asks_for_it = text.starts_with("#!") && contains(first_line(text), "python2");
    return asks_for_it || extension_of(name) == ".py2";
}

}  // namespace

std::string KattisPackage::with_constants(std::string text) const {
    for (const auto& [sequence, value] : constants) text = replace_all(text, sequence, value);
    return text;
}

Yaml KattisPackage::yaml(const fs::path& file) const {
    if (!fs::is_regular_file(file)) return {};
    if (constants.empty()) return Yaml::load(file, diagnostics);
    return Yaml::parse(with_constants(read_file(file)), file, diagnostics);
}

ProgramSource KattisPackage::program(const fs::path& path) const {
    ProgramSource source{.name = path.lexically_relative(folder), .path = path};
    bool uses_constants = false;
    for (const NamedBlob& file : files_at(path)) {
        const std::string text = file.content.text();
        if (is_python2(file.name, text)) source.language = "python2";
        std::string filled = with_constants(text);
        if (filled != text) uses_constants = true;
        source.files.push_back({file.name, Blob(std::move(filled))});
    }
    // Built from where it lies, a program also finds the headers beside it.
    if (!uses_constants) source.files.clear();
    return source;
}

void KattisPackage::report(const fs::path& file, std::string message, std::string hint) const {
    diagnostics.push_back({.file = file, .message = std::move(message), .hint = std::move(hint)});
}

std::vector<fs::path> kattis_entries(const fs::path& folder) {
    auto entries = list_folder(folder);
    std::erase_if(entries, [](const fs::path& path) {
        const std::string name = path.filename();
        return name.starts_with('-') || name.ends_with('~');
    });
    std::ranges::sort(entries);
    return entries;
}

std::string language_of_kattis(const std::string& code) {
    if (code == "python3") return "python";
    if (code == "bash") return "shell";
    return code;
}

}  // namespace judge
