#include "toolchain/mutation_source.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr std::string_view type_words =
    "int long short char bool boolean double float auto var unsigned signed void const "
    "size_t int64_t uint64_t string String";
constexpr std::string_view keywords =
    "return if else elif for while in not and or is case def class import from as print new using "
    "namespace struct typedef static public private final true false True False None self std lambda yield";
/// Statements with these tune speed or check the author's own work.
constexpr std::string_view inert_words =
    "sync_with_stdio tie reserve setrecursionlimit assert static_assert import package __name__ cerr stderr";
constexpr std::string_view operand_borders = "&& || and or , ; ? : = return if elif else while for { }";

// How far each search looks, in tokens.
constexpr size_t longest_template = 40;
constexpr size_t farthest_input = 100;
constexpr size_t farthest_twin = 6;

}  // namespace

MutationSource::MutationSource(std::string_view source, Syntax syntax)
    : source_(source),
      python_(syntax == Syntax::python),
      tokens_(tokenize(source, syntax)),
      partner_(size(), none),
      enclosing_(size(), none),
      is_template_punctuation_(size()),
      is_inert_(size()) {
    pair_brackets();
    if (!python_) mark_templates();
    mark_inert_statements();
}

void MutationSource::pair_brackets() {
    std::vector<size_t> open;
    for (size_t i = 0; i < size(); ++i) {
        if (!open.empty()) enclosing_[i] = open.back();
        if (is_any(i, "( [ {")) open.push_back(i);
        if (is_any(i, ") ] }") && !open.empty()) {
            partner_[i] = open.back();
            partner_[open.back()] = i;
            open.pop_back();
        }
    }
}

void MutationSource::mark_templates() {
    for (size_t first = 0; first < size(); ++first) {
        const bool may_open = text(first) == "<" && is_word(first - 1) && !is_template_punctuation(first);
        const size_t last = may_open ? template_end(first) : none;
        if (last == none) continue;
        for (size_t i = first; i <= last; ++i) is_template_punctuation_[i] = is_symbol(i);
    }
}

/// "<" opens a template's arguments if only types and numbers lead to its ">".
size_t MutationSource::template_end(size_t opening) const {
    int depth = 0;
    for (size_t i = opening; i < std::min(size(), opening + longest_template); ++i) {
        if (is_symbol(i) && !is_any(i, "< > >> , :: * & ? . [ ]")) return none;
        if (text(i) == "<") depth += 1;
        if (text(i) == ">") depth -= 1;
        if (text(i) == ">>") depth -= 2;
        if (depth <= 0) return i;
    }
    return none;
}

void MutationSource::mark_inert_statements() {
    size_t first = 0;
    while (first < size()) {
        size_t end = first + 1;
        while (!starts_line(end) && text(end - 1) != ";") ++end;
        const bool returns_zero = text(first) == "return" && text(first + 1) == "0";
        const bool ends_source = text(first + 3) == "}" && first + 4 == size();
        bool is_inert = returns_zero && ends_source;
        for (size_t i = first; i < end; ++i) is_inert = is_inert || is_any(i, inert_words);
        for (size_t i = first; i < end; ++i) is_inert_[i] = is_inert;
        first = end;
    }
}

std::string_view MutationSource::text(size_t first, size_t last) const {
    return source_.substr(offset(first), end_offset(last) - offset(first));
}

size_t MutationSource::offset(size_t i) const {
    return static_cast<size_t>(tokens_[i].text.data() - source_.data());
}

bool MutationSource::starts_line(size_t i) const {
    if (i == 0 || i >= size()) return true;
    const size_t gap = end_offset(i - 1);
    return contains(source_.substr(gap, offset(i) - gap), "\n");
}

/// A new line starts a statement unless the token beside the break is inside brackets.
bool MutationSource::starts_python_statement(size_t i, size_t neighbour) const {
    return python_ && enclosing_[neighbour] == none && starts_line(i);
}

bool MutationSource::ends_operand(size_t i) const {
    if (is_symbol(i)) return is_any(i, ") ]");
    return i < size() && !is_any(i, keywords);
}

bool MutationSource::joins_conditions(size_t i) const {
    return is_any(i, "&& || and or") && ends_operand(i - 1) && text(i - 1) != "auto";
}

size_t MutationSource::operand_end(size_t first) const {
    size_t last = none;
    for (size_t i = first; i < size(); i = last + 1) {
        if (is_any(i, operand_borders) || is_any(i, ") ]")) break;
        if (last != none && starts_python_statement(i, last)) break;
        last = across(i);
    }
    return last;
}

size_t MutationSource::operand_start(size_t last) const {
    size_t first = none;
    for (size_t i = last; i < size(); i = first - 1) {
        if (is_any(i, operand_borders) || is_any(i, "( [")) break;
        if (first != none && starts_python_statement(first, first)) break;
        first = across(i);
    }
    return first;
}

size_t MutationSource::condition_end(size_t keyword) const {
    if (!python_) return text(keyword + 1) == "(" ? partner_[keyword + 1] : none;
    size_t last = operand_end(keyword + 1);
    while (last != none && is_any(last + 1, "and or")) last = operand_end(last + 2);
    return last;
}

bool MutationSource::starts_statement(size_t i) const {
    if (python_) return starts_python_statement(i, i);
    const bool is_in_block = text(enclosing_[i]) == "{";
    if (!is_in_block) return false;
    if (is_any(i - 1, "; { } else")) return true;
    const bool follows_parentheses = text(i - 1) == ")" && partner_[i - 1] != none;
    return follows_parentheses && is_any(partner_[i - 1] - 1, "if for while");
}

size_t MutationSource::plain_statement_end(size_t first) const {
    const bool starts_with_name = is_word(first) && !is_any(first, keywords);
    if (!starts_with_name && !is_any(first, "std self ++ --")) return none;
    for (size_t i = first; i < size(); ++i) {
        const bool opens_block = python_ ? text(i) == ":" : is_any(i, "{ }");
        const bool declares = !python_ && is_word(i + 1) && (is_word(i) || is_template_punctuation(i));
        if (opens_block || declares) return none;
        i = std::max(i, across(i));
        const bool is_last = python_ ? starts_line(i + 1) : text(i) == ";";
        if (is_last) return i;
    }
    return none;
}

bool MutationSource::is_variable(size_t i) const {
    if (!is_word(i) || is_any(i, keywords) || is_any(i, type_words)) return false;
    const bool is_type = !python_ && is_word(i + 1);
    const bool is_called = text(i + 1) == "(";
    const bool is_qualified = text(i - 1) == "::" || text(i + 1) == "::";
    return !is_type && !is_called && !is_qualified;
}

bool MutationSource::follows_type(size_t i) const {
    return !python_ && is_any(i - 1, type_words);
}

size_t MutationSource::introduced_beside(size_t i) const {
    const auto is_array = [&](size_t name) { return text(name + 1) == "["; };
    for (size_t gap = 2; gap <= std::min(farthest_twin, i); ++gap) {
        const size_t other = i - gap;
        const bool shares_list = text(i - 1) == ",";                                 // int n, m
        const bool shares_type = follows_type(i) && text(other - 1) == text(i - 1);  // int n, int m
        const bool is_beside = gap == 2 ? shares_list : shares_type;
        const bool is_alike = is_beside && is_variable(other) && is_array(other) == is_array(i);
        if (is_alike && text(other) != text(i)) return other;
    }
    return none;
}

size_t MutationSource::scope_end(size_t i) const {
    if (python_ || enclosing_[i] == none) return none;
    const size_t close = partner_[enclosing_[i]];
    // Parameters live through the block that follows them.
    const bool is_parameter = text(close) == ")" && text(close + 1) == "{";
    return is_parameter ? partner_[close + 1] : close;
}

bool MutationSource::is_capacity(size_t i) const {
    const bool sizes_array = text(i - 1) == "[" && is_any(i - 3, type_words);
    const bool sizes_template = text(i + 1) == ">" && is_template_punctuation(i + 1);
    return !python_ && (sizes_array || sizes_template);
}

bool MutationSource::is_overwritten_by_input(size_t i) const {
    const size_t name = i - 2;
    if (python_ || text(i - 1) != "=" || !is_word(name)) return false;
    for (size_t use = i + 1; use < std::min(size(), i + farthest_input); ++use) {
        if (text(use) != text(name)) continue;
        const size_t start = text(use - 1) == "." ? use - 2 : use;
        const bool is_read_by_stream = text(start - 1) == ">>" && is_any(use + 1, ">> ;");
        const bool is_read_by_scanf = text(start - 1) == "&" && text(start - 2) == ",";
        return is_read_by_stream || is_read_by_scanf;
    }
    return false;
}

}  // namespace judge
