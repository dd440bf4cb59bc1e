#include "toolchain/lexer.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t npos = std::string_view::npos;

size_t end_after(std::string_view text, std::string_view closing, size_t from) {
    const size_t found = text.find(closing, from);
    return found == npos ? text.size() : found + closing.size();
}

/// Up to the end of the line, which a backslash continues.
size_t logical_line_length(std::string_view text) {
    size_t end = text.find('\n');
    while (end != npos && text[end - 1] == '\\') end = text.find('\n', end + 1);
    return std::min(end, text.size());
}

size_t comment_length(std::string_view text, Syntax syntax) {
    if (syntax == Syntax::python) return text[0] == '#' ? first_line(text).size() : 0;
    if (text.starts_with("//"))
        return syntax == Syntax::c ? logical_line_length(text) : first_line(text).size();
    return text.starts_with("/*") ? end_after(text, "*/", 2) : 0;
}

size_t string_length(std::string_view text) {
    const bool triple = text.size() >= 3 && text[1] == text[0] && text[2] == text[0];
    const auto quote = text.substr(0, triple ? 3 : 1);
    for (size_t i = quote.size(); i < text.size(); i += text[i] == '\\' ? 2U : 1U) {
        if (text.substr(i).starts_with(quote)) return i + quote.size();
        if (text[i] == '\n' && !triple) return i;
    }
    return text.size();
}

bool is_name_byte(char c) {
    return is_word_character(c) || c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

size_t number_length(std::string_view text) {
    size_t end = 1;
    const auto is_exponent_sign = [&] {
        return (text[end] == '-' || text[end] == '+') && to_lower(text[end - 1]) == 'e' &&
               !text.starts_with("0x");
    };
    const auto is_separator = [&] {
        return text[end] == '\'' && end + 1 < text.size() && is_digit(text[end + 1]);
    };
    while (end < text.size() &&
           (is_word_character(text[end]) || text[end] == '.' || is_exponent_sign() || is_separator()))
        ++end;
    return end;
}

Token next_token(std::string_view text, Syntax syntax) {
    using Kind = Token::Kind;
    if (syntax == Syntax::c && text[0] == '#')
        return {Kind::directive, text.substr(0, logical_line_length(text))};
    if (syntax == Syntax::c && text.starts_with("R\"")) {
        const auto delimiter = text.substr(2, std::min<size_t>(16, text.find('(') - 2));
        return {Kind::text, text.substr(0, end_after(text, ")" + std::string(delimiter) + "\"", 2))};
    }
    if (text[0] == '"' || text[0] == '\'') return {Kind::text, text.substr(0, string_length(text))};
    if (is_digit(text[0])) return {Kind::number, text.substr(0, number_length(text))};
    if (is_name_byte(text[0]))
        return {Kind::word, {text.begin(), std::find_if_not(text.begin(), text.end(), is_name_byte)}};
    for (const std::string_view symbol :
         {"<<=", ">>=", "<=>", "...", "//=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++",
          "--",  "+=",  "-=",  "*=",  "/=",  "%=", "|=", "&=", "^=", "->", "::", "//", "**"}) {
        if (text.starts_with(symbol)) return {Kind::symbol, text.substr(0, symbol.size())};
    }
    return {Kind::symbol, text.substr(0, 1)};
}

std::vector<Import> find_python_imports(std::string_view source) {
    std::vector<Import> imports;
    for (const auto line : split(source, '\n')) {
        const auto words = split_words(replace_all(line, ",", " "));
        if (words.size() < 2 || (words[0] != "import" && words[0] != "from")) continue;
        for (size_t i = 1; i < (words[0] == "from" ? 2 : words.size()); ++i)
            imports.push_back({replace_all(words[i], ".", "/"), true});
    }
    return imports;
}

}  // namespace

std::vector<Token> tokenize(std::string_view source, Syntax syntax) {
    std::vector<Token> tokens;
    while (!source.empty()) {
        size_t length = is_space(source[0]) ? 1 : comment_length(source, syntax);
        if (length == 0) length = tokens.emplace_back(next_token(source, syntax)).text.size();
        source.remove_prefix(length);
    }
    return tokens;
}

std::optional<Import> parse_include(std::string_view directive) {
    auto rest = trim(directive.substr(1));
    if (!rest.starts_with("include")) return std::nullopt;
    rest = trim(rest.substr(7));
    const size_t end = rest.find_first_of("\">", 1);
    if (end == npos || (rest[0] != '"' && rest[0] != '<')) return std::nullopt;
    return Import{std::string(rest.substr(1, end - 1)), rest[0] == '"'};
}

std::vector<Import> find_imports(std::string_view source, Syntax syntax) {
    if (syntax == Syntax::python) return find_python_imports(source);
    std::vector<Import> imports;
    if (syntax != Syntax::c) return imports;
    for (const Token& token : tokenize(source, syntax)) {
        if (token.kind != Token::Kind::directive) continue;
        if (auto import = parse_include(token.text)) imports.push_back(std::move(*import));
    }
    return imports;
}

JavaOutline outline_java(std::string_view source) {
    const auto tokens = tokenize(source, Syntax::java);
    const auto text = [&](size_t i) { return i < tokens.size() ? tokens[i].text : ""; };
    JavaOutline outline;
    std::string package;
    std::vector<std::string> enclosing;  // For each open brace: its type's name, or "".
    std::string declared;
    bool is_public = false;
    bool is_static = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const auto word = text(i);
        if (word == "package" && enclosing.empty()) {
            for (size_t j = i + 1; j < tokens.size() && text(j) != ";"; ++j) package += text(j);
            package += '.';
        } else if ((word == "class" || word == "interface" || word == "enum" || word == "record") &&
                   text(i - 1) != "." && i + 1 < tokens.size() && tokens[i + 1].kind == Token::Kind::word) {
            declared = text(i + 1);
            if (is_public && enclosing.empty()) outline.public_type = declared;
        } else if (word == "void" && text(i + 1) == "main" && text(i + 2) == "(" && text(i + 3) != ")" &&
                   is_static && !enclosing.empty()) {
            if (outline.main_class.empty() || enclosing[0] == outline.public_type)
                outline.main_class = package + join(enclosing, "$");
        }
        is_public = is_public || word == "public";
        is_static = is_static || word == "static";
        if (word == "{") enclosing.push_back(std::exchange(declared, {}));
        if (word == "}" && !enclosing.empty()) enclosing.pop_back();
        if (word == "{" || word == "}" || word == ";") is_public = is_static = false;
    }
    return outline;
}

bool defines_main(std::string_view source, Syntax syntax) {
    const auto tokens = tokenize(source, syntax);
    return std::adjacent_find(tokens.begin(), tokens.end(), [](const Token& a, const Token& b) {
               return a.text == "main" && b.text == "(";
           }) != tokens.end();
}

bool uses_word(std::string_view source, Syntax syntax, std::string_view word) {
    const auto tokens = tokenize(source, syntax);
    return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) { return token.text == word; });
}

bool has_text_containing(std::string_view source, Syntax syntax, std::string_view part) {
    const auto holds_part = [&](const Token& token) {
        return token.kind == Token::Kind::text && contains(token.text, part);
    };
    return std::ranges::any_of(tokenize(source, syntax), [&](const Token& token) {
        if (token.kind != Token::Kind::directive) return holds_part(token);
        // Java's rules are C's without directives, so they show what is inside one.
        return std::ranges::any_of(tokenize(token.text, Syntax::java), holds_part);
    });
}

}  // namespace judge
