#include "judging/explanation.hpp"

#include "base/pattern.hpp"
#include "base/text.hpp"
#include "compare/compare.hpp"

namespace judge {
namespace {

constexpr size_t longest_whole_input = 300;
constexpr size_t shown_of_long_input = 120;
constexpr size_t shown_of_output = 200;
constexpr size_t shown_error_lines = 10;

std::string shown_start(const Blob& text, size_t length) {
    // A little more is read, so that the cut is marked, and falls between characters.
    return abbreviate(text.read(0, length + 8), length);
}

/// The end. Node names a missing library first, and then prints more than is shown, so that line is kept too.
std::string shown_errors(const std::string& errors, const ProgramTraits& traits) {
    std::string end = last_lines(errors, shown_error_lines);
    if (end.size() >= trim(errors).size()) return end;
    for (const std::string& sign : traits.missing_library) {
        const Pattern& pattern = Pattern::kept(sign);
        if (pattern.is_in(end)) break;
        for (const std::string_view line : split(errors, '\n')) {
            if (pattern.is_in(line)) return abbreviate(line, shown_of_output) + "\n...\n" + end;
        }
    }
    return end;
}

}  // namespace

Hint hint_for_failure(const Trial& trial, const Outcome& outcome, const CaseResult& result) {
    const Question& question = trial.question;
    if (result.cause.kind == CauseKind::wall_limit) {
        return {question.interactor ? HintKind::both_sides_waited : HintKind::program_waited};
    }
    if (question.interactor) return {};

    const bool printed_nothing = outcome.output.size() == 0;
    if (printed_nothing && !trial.streams.output.empty())
        return {HintKind::output_file_empty, {trial.streams.output}};
    if (printed_nothing && trial.traits.reopens_streams) return {HintKind::reopens_streams};
    if (result.verdict != Verdict::WA) return {};

    // It spoils numbers in a way that looks like an overflow.
    if (trial.traits.has_windows_format) return {HintKind::windows_format};
    // A checker may accept outputs that are nothing like the answer.
    if (question.checker && !printed_nothing) return {};
    return hint_for(question.answer, outcome.output, question.comparison);
}

Evidence completed_evidence(Evidence noted, const Trial& trial, const Outcome& outcome, Verdict verdict) {
    const Question& question = trial.question;
    noted.input_is_whole = question.input.size() <= longest_whole_input;
    noted.input =
        noted.input_is_whole ? question.input.text() : shown_start(question.input, shown_of_long_input);
    noted.errors = shown_errors(outcome.errors(), trial.traits);

    const bool was_rejected_by_checker = verdict == Verdict::WA && !noted.caret && !question.interactor;
    if (was_rejected_by_checker) {
        noted.expected = shown_start(question.answer, shown_of_output);
        noted.actual = shown_start(outcome.output, shown_of_output);
    }
    return noted;
}

}  // namespace judge
