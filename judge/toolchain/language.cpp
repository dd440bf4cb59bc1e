#include "toolchain/language.hpp"

#include <algorithm>

#include "base/pattern.hpp"
#include "base/text.hpp"

namespace judge {

extern const char* const built_in_languages;

namespace {

constexpr int64_t most_language_processes = 256;

struct ListKey {
    std::string_view key;
    Language::Words Language::*field;
};

/// A single text is split at its spaces.
constexpr std::array word_lists{ListKey{"extensions", &Language::extensions},
                                ListKey{"tool", &Language::tool},
                                ListKey{"locate", &Language::locate},
                                ListKey{"read", &Language::read},
                                ListKey{"compile", &Language::compile},
                                ListKey{"run", &Language::run},
                                ListKey{"flags", &Language::flags},
                                ListKey{"warnings", &Language::warnings},
                                ListKey{"sanitize", &Language::sanitize},
                                ListKey{"environment", &Language::environment},
                                ListKey{"out_of_memory", &Language::out_of_memory},
                                ListKey{"common_libraries", &Language::common_libraries}};

constexpr std::array pattern_lists{ListKey{"crash", &Language::crash},
                                   ListKey{"missing_library", &Language::missing_library}};

void read_language(const Yaml& node, Language& language) {
    // Each field but the name is a key.
    node.allow_keys({names_in<Language>.begin() + 1, names_in<Language>.end()});
    for (const auto& [key, field] : word_lists) {
        if (node[key]) language.*field = node[key].words();
    }
    for (const auto& [key, field] : pattern_lists) {
        if (node[key]) language.*field = node[key].texts();
    }
    if (node["syntax"]) {
        language.syntax = static_cast<Syntax>(node["syntax"].choice({"other", "c", "python", "java"}));
    }
    language.header_language = node["header_language"].text(language.header_language);
    language.sample = node["sample"].text(language.sample);
    language.time_multiplier = node["time_multiplier"].factor().value_or(language.time_multiplier);
    language.extra_memory = node["extra_memory"].bytes().value_or(language.extra_memory);
    language.processes =
        static_cast<int>(node["processes"].integer(1, most_language_processes, language.processes));

    if (language.run.empty()) {
        node.error("the language has no 'run' command",
                   R"(add one, such as run: ["{tool}", "{folder}/{main}"])");
    }
    for (std::string& extension : language.extensions) {
        extension = (extension.starts_with('.') ? "" : ".") + lowercase(extension);
    }
}

/// Only of the user's table: compiling the built-in patterns would slow every start.
void check_patterns(const Yaml& table) {
    const auto check = [](const Yaml& expression) {
        try {
            const Pattern compiled(expression.text());
        } catch (const UserError& error) {
            expression.error(error.diagnostics()[0].message, error.diagnostics()[0].hint);
        }
    };
    for (const auto& [name, node] : table.entries()) {
        for (const ListKey& list : pattern_lists) std::ranges::for_each(node[list.key].one_or_many(), check);
    }
}

bool lists(const Language::Words& words, const std::string& word) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace

fs::path LanguageTable::users_table() {
    if (const auto chosen = environment("JUDGE_LANGUAGES"); !chosen.empty()) return chosen;
    fs::path configuration = environment("XDG_CONFIG_HOME");
    if (configuration.empty()) configuration = fs::path(environment("HOME")) / ".config";
    const fs::path usual = configuration / "judge/languages.yaml";
    std::error_code unreachable;
    return fs::exists(usual, unreachable) ? usual : "";
}

LanguageTable::LanguageTable(const fs::path& changes) {
    Diagnostics diagnostics;
    apply(Yaml::parse(built_in_languages, "the built-in language table", diagnostics));
    if (!changes.empty()) {
        const Yaml table = Yaml::load(changes, diagnostics);
        apply(table);
        check_patterns(table);
    }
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
            for (const std::string& extension : language.extensions) std::erase(other.extensions, extension);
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
        if (lists(language.extensions, extension)) return &language;
    }
    return nullptr;
}

const Language* LanguageTable::interpreted_by(const std::string& program) const {
    for (const auto& [key, language] : languages_) {
        const bool is_interpreted = language.run[0] == "{tool}";
        if (is_interpreted && lists(language.tool, program)) return &language;
    }
    return nullptr;
}

const Language* LanguageTable::of_content(std::string_view start) const {
    if (start.starts_with("\177ELF")) return named("executable");
    if (!start.starts_with("#!")) return nullptr;
    for (const std::string& word : split_words(first_line(start))) {
        if (const Language* language = interpreted_by(fs::path(word).filename())) return language;
    }
    return named("executable");
}

bool is_header(const fs::path& name) {
    return is_one_of(extension_of(name), ".h .hh .hpp .hxx .inc .inl .ipp .tpp .tcc");
}

}  // namespace judge
