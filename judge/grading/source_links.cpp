#include "grading/source_links.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "toolchain/lexer.hpp"

namespace judge {
namespace {

bool intersect(const std::set<std::string>& few, const std::set<std::string>& many) {
    return std::any_of(few.begin(), few.end(), [&](const std::string& name) { return many.contains(name); });
}

std::vector<std::string> words_in(std::string_view line) {
    std::string spaced(line);
    std::replace_if(
        spaced.begin(), spaced.end(),
        [](char c) {
            return contains(",.;:/()'\"{}", {&c, 1});
        },
        ' ');
    return split_words(spaced);
}

}  // namespace

SourceLinks::SourceLinks(const fs::path& path, std::string_view text, Syntax syntax) {
    const std::string stem = path.stem();
    const bool is_package = is_one_of(stem, "__init__ mod index");
    const std::string own_name = syntax == Syntax::c ? "#" + stem
                                 : is_package        ? path.parent_path().filename().string()
                                                     : stem;
    const std::string lower = lowercase(stem);
    looks_like_test = lower.starts_with("test") || lower.ends_with("test") || lower.ends_with("tests");
    if (syntax == Syntax::c || syntax == Syntax::java) {
        read_compiled(text, syntax);
    } else {
        may_start = stem != "__init__";
        read_imports(text, syntax);
    }
    // What a file defines itself, it does not need from another.
    for (const auto& name : offered_) wanted_.erase(name);
    offered_.insert(own_name);
}

void SourceLinks::read_imports(std::string_view text, Syntax syntax) {
    for (const auto line : split(text, '\n')) {
        if (!contains(line, "import") && !contains(line, "require") && !contains(line, "mod ") &&
            !contains(line, "from "))
            continue;
        const auto words = words_in(line);
        const bool is_import =
            syntax != Syntax::python || (!words.empty() && (words[0] == "import" || words[0] == "from"));
        if (is_import) wanted_.insert(words.begin(), words.end());
    }
}

void SourceLinks::read_compiled(std::string_view text, Syntax syntax) {
    may_start = defines_main(text, syntax);
    const auto tokens = tokenize(text, syntax);
    std::vector<size_t> parentheses;
    size_t last_opening = 0;
    int depth = 0;
    bool is_local = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const std::string word(tokens[i].text);
        const std::string_view previous = i > 0 ? tokens[i - 1].text : "";
        if (tokens[i].kind == Token::Kind::directive) {
            if (const auto header = parse_include(word); header && header->quoted)
                wanted_.insert("#" + fs::path(header->name).stem().string());
        } else if (tokens[i].kind == Token::Kind::word) {
            wanted_.insert(word);
            is_local = is_local || word == "static" || word == "inline";
            if (syntax == Syntax::java && is_one_of(std::string(previous), "class interface enum record"))
                offered_.insert(word);
        } else if (word == "(") {
            parentheses.push_back(i);
        } else if (word == ")" && !parentheses.empty()) {
            last_opening = parentheses.back();
            parentheses.pop_back();
        } else if (word == "{" && syntax == Syntax::c && (previous == ")" || previous == "const") &&
                   last_opening > 0 && depth <= 1) {
            const std::string name(tokens[last_opening - 1].text);
            if (!is_local && !is_one_of(name, "main if for while switch catch ]")) {
                offered_.insert(name);
                if (depth == 0 && (last_opening < 2 || tokens[last_opening - 2].text != "::"))
                    functions_.insert(name + std::to_string(i - last_opening));
            }
        }
        depth += word == "{" ? 1 : word == "}" ? -1 : 0;
        is_local = is_local && word != ";" && word != "{";
    }
}

bool SourceLinks::needs(const SourceLinks& other) const {
    return intersect(other.offered_, wanted_);
}

bool SourceLinks::clashes_with(const SourceLinks& other) const {
    return intersect(functions_, other.functions_);
}

}  // namespace judge
