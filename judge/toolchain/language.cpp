#include "toolchain/language.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {

extern const char* const built_in_languages;

namespace {

fs::path user_table() {
    if (const auto chosen = environment("JUDGE_LANGUAGES"); !chosen.empty()) return chosen;
    const auto xdg = environment("XDG_CONFIG_HOME");
    const fs::path usual =
        (xdg.empty() ? fs::path(environment("HOME")) / ".config" : fs::path(xdg)) / "judge/languages.yaml";
    std::error_code unreachable;
    return fs::exists(usual, unreachable) ? usual : "";
}

void read_language(const Yaml& node, Language& language) {
    using List = std::vector<std::string> Language::*;
    const std::initializer_list<std::pair<std::string_view, List>> lists = {
        {"extensions", &Language::extensions},
        {"tool", &Language::tool},
        {"locate", &Language::locate},
        {"flags", &Language::flags},
        {"compile", &Language::compile},
        {"run", &Language::run},
        {"sanitize", &Language::sanitize},
        {"environment", &Language::environment},
        {"read", &Language::read},
        {"out_of_memory", &Language::out_of_memory}};
    std::vector<std::string_view> keys{"syntax",          "header_language", "sample",
                                       "time_multiplier", "extra_memory",    "processes"};
    for (const auto& [key, list] : lists) {
        keys.push_back(key);
        if (node[key]) language.*list = node[key].words();
    }
    node.allow_keys(keys);
    if (node["syntax"])
        language.syntax = static_cast<Syntax>(node["syntax"].choice({"other", "c", "python", "java"}));
    language.header_language = node["header_language"].text(language.header_language);
    language.sample = node["sample"].text(language.sample);
    language.time_multiplier = node["time_multiplier"].factor().value_or(language.time_multiplier);
    language.extra_memory = node["extra_memory"].bytes().value_or(language.extra_memory);
    language.processes = static_cast<int>(node["processes"].integer(1, 256, language.processes));
    if (language.run.empty())
        node.error("the language has no 'run' command",
                   R"(add one, such as run: ["{tool}", "{folder}/{main}"])");
    for (auto& extension : language.extensions)
        extension = (extension.starts_with('.') ? "" : ".") + lowercase(extension);
}

}  // namespace

LanguageTable::LanguageTable() {
    Diagnostics diagnostics;
    apply(Yaml::parse(built_in_languages, "the built-in language table", diagnostics));
    if (const fs::path file = user_table(); !file.empty()) apply(Yaml::load(file, diagnostics));
    if (!diagnostics.empty()) throw UserError(diagnostics);
}

void LanguageTable::apply(const Yaml& table) {
    for (const auto& [key, node] : table.entries()) {
        Language& language = languages_[key.text()];
        language.name = key.text();
        read_language(node, language);
        // A later entry takes an extension over.
        for (auto& [name, other] : languages_) {
            if (name == language.name) continue;
            for (const auto& extension : language.extensions) std::erase(other.extensions, extension);
        }
    }
}

const Language* LanguageTable::named(const std::string& name) const {
    const auto found = languages_.find(name);
    return found == languages_.end() ? nullptr : &found->second;
}

const Language* LanguageTable::of_file(const fs::path& name) const {
    const std::string extension = extension_of(name);
    for (const auto& [key, language] : languages_) {
        if (std::count(language.extensions.begin(), language.extensions.end(), extension) > 0)
            return &language;
    }
    return nullptr;
}

const Language* LanguageTable::of_content(std::string_view start) const {
    if (start.starts_with("#!")) {
        for (const auto& word : split_words(first_line(start))) {
            const std::string program = fs::path(word).filename();
            for (const auto& [key, language] : languages_) {
                if (language.run[0] == "{tool}" &&
                    std::count(language.tool.begin(), language.tool.end(), program) > 0)
                    return &language;
            }
        }
    }
    return start.starts_with("#!") || start.starts_with("\177ELF") ? named("executable") : nullptr;
}

bool is_header(const fs::path& name) {
    return is_one_of(extension_of(name), ".h .hh .hpp .hxx .inc .inl .ipp .tpp .tcc");
}

}  // namespace judge
