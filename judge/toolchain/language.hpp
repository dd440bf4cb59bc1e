#pragma once

#include <map>

#include "model/problem.hpp"

namespace judge {

/// How much of a language's source the judge can read, to follow imports and to mutate it.
enum class Syntax { other, c, python, java };

/// One entry of the language table.
struct Language {
    std::string name;
    std::vector<std::string> extensions;
    Syntax syntax = Syntax::other;
    std::vector<std::string> tool;
    std::vector<std::string> locate;
    std::vector<std::string> flags;
    std::vector<std::string> compile;
    std::vector<std::string> run;
    std::vector<std::string> sanitize;
    std::vector<std::string> environment;
    std::vector<std::string> read;
    std::vector<std::string> out_of_memory;
    std::string header_language;
    std::string sample;
    double time_multiplier = 1;
    Bytes extra_memory;
    int processes = 1;
};

class LanguageTable {
public:
    /// The built-in table, overridden by the user's file. Throws UserError.
    LanguageTable();

    const std::map<std::string, Language>& all() const { return languages_; }
    /// Null if there is none.
    const Language* named(const std::string& name) const;
    const Language* of_file(const fs::path& name) const;
    /// By the "#!" line of a script, or as an executable.
    const Language* of_content(std::string_view start) const;

private:
    void apply(const Yaml& table);
    std::map<std::string, Language> languages_;
};

bool is_header(const fs::path& name);

}  // namespace judge
