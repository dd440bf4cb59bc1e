// Recognises the usual ways in which an output is nearly right. A wrong hint costs a student more than none,
// so each needs clear evidence.
#include <algorithm>

#include "base/text.hpp"
#include "compare/compare.hpp"
#include "compare/prompts.hpp"

namespace judge {
namespace {

/// Hints that look at single words read no further than this.
constexpr size_t examined_bytes = 8192;

bool matches_by_tokens(const Blob& expected, const Blob& actual, Comparison comparison) {
    comparison.mode = Comparison::Mode::tokens;
    return !find_mismatch(expected, actual, comparison);
}

bool only_spacing_differs(const Blob& expected, const Blob& actual, const Comparison& comparison) {
    return comparison.mode != Comparison::Mode::tokens && matches_by_tokens(expected, actual, comparison);
}

bool only_letter_case_differs(const Blob& expected, const Blob& actual, Comparison comparison) {
    comparison.ignore_case = true;
    return matches_by_tokens(expected, actual, comparison);
}

bool has_prompt(const Blob& expected, const Blob& actual, const Comparison& comparison) {
    if (expected.size() >= examined_bytes || actual.size() >= examined_bytes) return false;
    return is_answer_among_other_text(expected.text(), actual.text(), comparison);
}

/// Whether the first token that differs holds just the low 32 bits of the right number.
bool has_overflow(const Blob& expected, const Blob& actual) {
    const auto answer = split_words(expected.read(0, examined_bytes));
    const auto output = split_words(actual.read(0, examined_bytes));
    const auto [wanted_token, found_token] = std::ranges::mismatch(answer, output);
    if (wanted_token == answer.end() || found_token == output.end()) return false;

    const std::optional<int64_t> wanted = parse_integer(*wanted_token);
    const std::optional<int64_t> found = parse_integer(*found_token);
    if (!wanted || !found || wanted == found) return false;
    const int64_t as_signed = static_cast<int32_t>(*wanted);
    const int64_t as_unsigned = static_cast<uint32_t>(*wanted);
    const bool fits = as_signed == *wanted;
    return !fits && (*found == as_signed || *found == as_unsigned);
}

}  // namespace

Hint hint_for(const Blob& expected, const Blob& actual, const Comparison& comparison) {
    if (actual.size() == 0) return {HintKind::printed_nothing};
    if (only_spacing_differs(expected, actual, comparison)) return {HintKind::spacing_differs};
    if (only_letter_case_differs(expected, actual, comparison)) return {HintKind::letter_case_differs};
    if (has_prompt(expected, actual, comparison)) return {HintKind::prompt_in_output};
    if (has_overflow(expected, actual)) return {HintKind::overflow};
    return {};
}

}  // namespace judge
