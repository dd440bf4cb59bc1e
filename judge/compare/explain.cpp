#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "compare/compare.hpp"

namespace judge {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The part of one line around an offset.
struct Excerpt {
    std::string text;
    size_t caret;
    bool at_end;

    std::string_view token() const {
        size_t start = caret;
        while (start > 0 && !is_space(text[start - 1])) --start;
        const std::string_view rest = std::string_view(text).substr(start);
        return {rest.begin(), std::find_if(rest.begin(), rest.end(), is_space)};
    }
    bool in_token() const { return caret < text.size() && !is_space(text[caret]); }
};

Excerpt excerpt_at(const Blob& blob, uint64_t offset) {
    constexpr size_t reach = 36;
    const uint64_t start = offset - std::min<uint64_t>(offset, reach);
    std::string before = blob.read(start, offset - start);
    if (const size_t newline = before.rfind('\n'); newline != std::string::npos) {
        before.erase(0, newline + 1);
    } else if (start > 0) {
        before = "..." + std::string(std::find_if_not(before.begin(), before.end(), continues_character),
                                     before.end());
    }
    const std::string after = replace_all(blob.read(offset, reach + 8), "\r\n", "\n");
    Excerpt excerpt{before + std::string(first_line(after)), before.size(), offset >= blob.size()};
    excerpt.text = abbreviate(excerpt.text, before.size() + reach);
    while (excerpt.caret > 0 && excerpt.in_token() && continues_character(excerpt.text[excerpt.caret]))
        --excerpt.caret;
    return excerpt;
}

std::string describe(const Excerpt& excerpt, bool whole_token) {
    if (whole_token && !excerpt.token().empty()) return printable_line(excerpt.token());
    if (excerpt.at_end) return "the end of the output";
    if (excerpt.caret >= excerpt.text.size()) return "the end of the line";
    if (excerpt.in_token()) return printable_line(excerpt.token());
    return excerpt.text[excerpt.caret] == ' ' ? "a space"
                                              : printable_line(excerpt.text.substr(excerpt.caret, 1));
}

/// Both from 1. A column counts characters.
std::pair<uint64_t, uint64_t> line_and_column(const Blob& blob, uint64_t offset) {
    BlobReader reader(blob);
    uint64_t line = 1;
    uint64_t column = 1;
    for (uint64_t done = 0; done < offset;) {
        const auto bytes = reader.at(done).substr(0, offset - done);
        done += bytes.size();
        line += static_cast<uint64_t>(std::count(bytes.begin(), bytes.end(), '\n'));
        const size_t line_start = bytes.rfind('\n') + 1;
        if (line_start > 0) column = 1;
        column += static_cast<uint64_t>(
            std::count_if(bytes.begin() + line_start, bytes.end(), std::not_fn(continues_character)));
    }
    return {line, column};
}

std::optional<std::string> overflow_hint(const std::vector<std::string>& expected,
                                         const std::vector<std::string>& actual) {
    const auto [e, a] = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    if (e == expected.end() || a == actual.end()) return std::nullopt;
    const auto wanted = parse_integer(*e);
    const auto found = parse_integer(*a);
    const bool wrapped =
        wanted && found && wanted != found && *wanted != static_cast<int32_t>(*wanted) &&
        (*found == static_cast<int32_t>(*wanted) || *found == static_cast<uint32_t>(*wanted));
    if (!wrapped) return std::nullopt;
    return "A number overflowed 32 bits. Use a 64-bit integer type, such as long long or long.";
}

/// Whether the whole answer is there, in order, among words that were not asked for.
bool has_prompt(const std::vector<std::string>& expected, std::string actual) {
    for (const char* mark : {":", "=", "?", "\xEF\xBC\x9A"}) actual = replace_all(actual, mark, " ");
    size_t matched = 0;
    bool extra_words = false;
    for (const auto& token : split_words(actual)) {
        if (matched < expected.size() && token == expected[matched]) {
            ++matched;
        } else if (parse_real(token) ||
                   std::find(expected.begin(), expected.end(), token) != expected.end()) {
            return false;
        } else {
            extra_words = extra_words || std::any_of(token.begin(), token.end(), [](char c) {
                              return is_letter(c) || continues_character(c);
                          });
        }
    }
    return extra_words && matched == expected.size() && matched > 0;
}

}  // namespace

std::string explain_mismatch(const Blob& expected, const Blob& actual, Mismatch mismatch,
                             const Comparison& comparison, Evidence& evidence) {
    const Excerpt wanted = excerpt_at(expected, mismatch.expected);
    const Excerpt found = excerpt_at(actual, mismatch.actual);
    evidence.expected = wanted.text;
    evidence.actual = found.text;
    evidence.caret = {wanted.caret, found.caret};
    const bool tokens_differ =
        (wanted.in_token() || found.in_token()) && !wanted.token().empty() && !found.token().empty() &&
        (comparison.mode != Comparison::Mode::tokens || wanted.token() != found.token());
    const auto [line, column] = line_and_column(actual, mismatch.actual);
    return fmt::format("line {}, column {}: expected {}, found {}", line, column,
                       describe(wanted, tokens_differ), describe(found, tokens_differ));
}

std::string hint_for(const Blob& expected, const Blob& actual, const Comparison& comparison) {
    if (actual.size() == 0) return "The program printed nothing.";
    Comparison lenient = comparison;
    lenient.mode = Comparison::Mode::tokens;
    if (comparison.mode != lenient.mode && !find_mismatch(expected, actual, lenient))
        return "The values are right; only spaces or line breaks differ.";
    lenient.ignore_case = true;
    if (!find_mismatch(expected, actual, lenient))
        return "The output is right except for upper and lower case.";
    constexpr size_t examined = 8192;
    const auto wanted = split_words(expected.read(0, examined));
    if (expected.size() < examined && actual.size() < examined && has_prompt(wanted, actual.text())) {
        return "The answer is there, but among other text such as a prompt or a label. Print the answer "
               "only.";
    }
    return overflow_hint(wanted, split_words(actual.read(0, examined))).value_or("");
}

}  // namespace judge
