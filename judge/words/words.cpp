#include "words/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <map>

#include "base/yaml.hpp"

namespace judge {

extern const char* const english_words;

namespace {

/// Wordings by "Section.key".
using Catalogue = std::map<std::string, std::string>;

Catalogue read_catalogue(std::string_view text) {
    Diagnostics mistakes;
    Catalogue catalogue;
    for (const auto& [section, wordings] : Yaml::parse(text, "the catalogue of words", mistakes).entries()) {
        for (const auto& [key, wording] : wordings.entries()) {
            catalogue[section.text() + "." + key.text()] = wording.text();
        }
    }
    if (!mistakes.empty()) throw UserError(mistakes);
    return catalogue;
}

const std::string& wording_of(std::string_view section, std::string_view key) {
    // Read at the first use, so that a run with nothing to explain does not pay for it.
    static const Catalogue catalogue = read_catalogue(english_words);
    return catalogue.at(fmt::format("{}.{}", section, key));
}

std::string text_of(const Detail& detail) {
    if (const Term* term = std::get_if<Term>(&detail)) return wording_of("Term", name_of(*term));
    return std::get<std::string>(detail);
}

template <typename Kind>
std::string worded(std::string_view section, const Fact<Kind>& fact) {
    if (!fact) return "";
    fmt::dynamic_format_arg_store<fmt::format_context> details;
    for (const Detail& detail : fact.details) details.push_back(text_of(detail));
    return fmt::vformat(wording_of(section, name_of(fact.kind)), details);
}

}  // namespace

std::string in_words(const Hint& hint) {
    return worded("Hint", hint);
}

std::string in_words(const Cause& cause) {
    return worded("Cause", cause);
}

std::string in_words(const FileReason& reason) {
    return worded("FileReason", reason);
}

}  // namespace judge
