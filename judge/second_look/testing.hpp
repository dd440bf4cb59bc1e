// Programs and results for this module's unit tests.
#pragma once

#include "base/text.hpp"
#include "second_look/second_look.hpp"

namespace judge {

/// The first file starts it.
inline Sources program_of(std::vector<NamedBlob> files) {
    static const LanguageTable table{fs::path()};
    const std::string entry = files.at(0).name;
    return gather_sources(table, {.files = std::move(files), .entry = entry}, Role::candidate, {});
}

inline Sources program_of(const std::string& name, const std::string& text) {
    return program_of({{name, Blob(text)}});
}

/// Out of 100, with a wrong answer unless it has them all.
inline SubmissionResult scoring(int score) {
    const Verdict verdict = score == 100 ? Verdict::AC : Verdict::WA;
    return {.verdict = verdict, .score = score, .max_score = 100, .cases = {{.verdict = verdict}}};
}

inline SubmissionResult not_compiling(const std::string& messages) {
    return {.verdict = Verdict::CE, .score = 0, .max_score = 100, .cause = quoted_cause(messages)};
}

inline SubmissionResult ending_badly(const std::string& errors = "") {
    const CaseResult failed{.verdict = Verdict::RE,
                            .cause = {CauseKind::exit_code, {"1"}},
                            .evidence = std::make_shared<const Evidence>(Evidence{.errors = errors})};
    return {.verdict = Verdict::RE, .score = 0, .max_score = 100, .cases = {failed}};
}

inline std::string text_of(const Variant& variant) {
    return variant.sources.files.at(0).content.text();
}

}  // namespace judge
