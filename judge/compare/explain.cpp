// Turns the offsets of a mismatch into what a person looks for: a line, a column, and what each side has
// there.
#include <algorithm>

#include "base/text.hpp"
#include "compare/compare.hpp"

namespace judge {
namespace {

/// The part of one line around a difference.
struct Excerpt {
    std::string text;
    size_t caret = 0;  ///< Where the difference is in `text`.
    bool at_end_of_output = false;

    bool at_end_of_line() const { return caret >= text.size(); }
    bool in_token() const { return !at_end_of_line() && !is_space(text[caret]); }

    /// The token that the caret is in or just after; else empty.
    std::string_view token() const {
        size_t start = caret;
        while (start > 0 && !is_space(text[start - 1])) --start;
        const std::string_view rest = std::string_view(text).substr(start);
        return {rest.begin(), std::ranges::find_if(rest, is_space)};
    }
};

/// Bytes shown on each side of the caret, so that an excerpt fits a terminal.
constexpr size_t excerpt_reach = 36;

std::string line_before(const Blob& blob, uint64_t offset) {
    const uint64_t start = offset - std::min<uint64_t>(offset, excerpt_reach);
    std::string text = blob.read(start, offset - start);
    if (const size_t newline = text.rfind('\n'); newline != std::string::npos)
        return text.substr(newline + 1);
    if (start == 0) return text;
    const auto first_whole_character = std::ranges::find_if_not(text, continues_character);
    return "..." + std::string(first_whole_character, text.end());
}

std::string line_after(const Blob& blob, uint64_t offset) {
    // A little more than is shown, to see whether the line goes on and where its last character ends.
    constexpr size_t spare = 8;
    const std::string text = replace_all(blob.read(offset, excerpt_reach + spare), "\r\n", "\n");
    return std::string(first_line(text));
}

Excerpt excerpt_at(const Blob& blob, uint64_t offset) {
    const std::string before = line_before(blob, offset);
    const std::string line = before + line_after(blob, offset);
    Excerpt excerpt{.text = abbreviate(line, before.size() + excerpt_reach),
                    .caret = before.size(),
                    .at_end_of_output = offset >= blob.size()};
    // Two characters may differ only in a later byte.
    while (excerpt.caret > 0 && excerpt.in_token() && continues_character(excerpt.text[excerpt.caret])) {
        --excerpt.caret;
    }
    return excerpt;
}

/// Whether the difference is best shown as two tokens, as in "expected 12, found 1".
bool tokens_differ(const Excerpt& wanted, const Excerpt& found, const Comparison& comparison) {
    if (!wanted.in_token() && !found.in_token()) return false;
    if (wanted.token().empty() || found.token().empty()) return false;
    // By tokens, the carets have moved past white space, and may stand at tokens that merely look alike.
    return comparison.mode != Comparison::Mode::tokens || wanted.token() != found.token();
}

Detail what_is_at_caret(const Excerpt& excerpt) {
    if (excerpt.at_end_of_output) return Term::end_of_output;
    if (excerpt.at_end_of_line()) return Term::end_of_line;
    if (excerpt.in_token()) return printable_line(excerpt.token());
    if (excerpt.text[excerpt.caret] == ' ') return Term::a_space;
    return printable_line(excerpt.text.substr(excerpt.caret, 1));
}

/// Both from 1. A column counts characters.
struct Place {
    int64_t line = 1;
    int64_t column = 1;
};

Place place_of(const Blob& blob, uint64_t offset) {
    BlobReader reader(blob);
    Place place;
    for (uint64_t done = 0; done < offset;) {
        std::string_view bytes = reader.at(done).substr(0, offset - done);
        done += bytes.size();
        if (const size_t newline = bytes.rfind('\n'); newline != std::string_view::npos) {
            place.line += std::ranges::count(bytes, '\n');
            place.column = 1;
            bytes.remove_prefix(newline + 1);
        }
        place.column += std::ssize(bytes) - std::ranges::count_if(bytes, continues_character);
    }
    return place;
}

Cause mismatch_at(Place place, Detail wanted, Detail found) {
    return {CauseKind::mismatch,
            {std::to_string(place.line), std::to_string(place.column), std::move(wanted), std::move(found)}};
}

void show(const Excerpt& wanted, const Excerpt& found, Evidence& evidence) {
    evidence.expected = wanted.text;
    evidence.actual = found.text;
    evidence.caret = {wanted.caret, found.caret};
}

}  // namespace

Cause explain_mismatch(const Blob& expected, const Blob& actual, Mismatch mismatch,
                       const Comparison& comparison, Evidence& evidence) {
    const Excerpt wanted = excerpt_at(expected, mismatch.expected);
    const Excerpt found = excerpt_at(actual, mismatch.actual);
    show(wanted, found, evidence);
    const Place place = place_of(actual, mismatch.actual);
    if (tokens_differ(wanted, found, comparison)) {
        return mismatch_at(place, printable_line(wanted.token()), printable_line(found.token()));
    }
    return mismatch_at(place, what_is_at_caret(wanted), what_is_at_caret(found));
}

}  // namespace judge
