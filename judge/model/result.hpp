#pragma once

#include "model/problem.hpp"

namespace judge {

/// What a person needs to understand a failure. Each text is short, and not yet escaped.
struct Evidence {
    std::string input{};
    bool input_is_whole = true;
    /// One line of each, around the first difference, which is `caret` bytes in. Without a caret, their
    /// starts.
    std::string expected{};
    std::string actual{};
    std::optional<std::pair<size_t, size_t>> caret{};
    std::string errors{};  ///< The end of standard error.
    std::string dialogue{};
};

struct CaseResult {
    std::string name{};
    Verdict verdict = Verdict::SKIP;
    Exact credit{};  ///< From 0 to 1.
    Duration cpu{};
    Duration wall{};
    Bytes memory{};
    Duration time_limit{};
    bool visible = false;
    size_t group = 0;
    std::string message{};
    std::string hint{};  ///< Never quotes the case or the output.
    std::string refused_call{};
    std::shared_ptr<const Evidence> evidence{};
    std::optional<std::string> student_message{};  ///< Where `message` is for the teacher alone.

    std::string message_for_student() const { return student_message.value_or(message); }
};

struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::AC;
    Exact score;
    Exact points;
};

struct Counterexample {
    std::string input{};
    std::string expected{};
    std::string actual{};
    Verdict verdict = Verdict::WA;
    std::string message{};
    std::string hint{};
    std::string errors{};
    std::string dialogue{};
    std::string crash_site{};   ///< "file:line: what", from a rerun under sanitizers.
    bool teacher_only = false;  ///< It comes from a hidden case.
};

struct SubmissionResult {
    std::string submission{};
    std::string problem{};
    std::string language{};
    Verdict verdict = Verdict::AC;
    std::optional<Exact> score{};  ///< Nothing under JE.
    Exact max_score{};
    std::string message{};  ///< The compiler's, or why the judge failed.
    std::vector<GroupResult> groups{};
    std::vector<CaseResult> cases{};
    std::optional<Counterexample> counterexample{};

    std::string machine{};  ///< Where it was timed.

    /// Why it failed: the deciding case's message, or else its own.
    const std::string& cause() const {
        return deciding_case() != nullptr ? deciding_case()->message : message;
    }
    /// The case that decides the verdict, or null.
    const CaseResult* deciding_case() const;
};

/// JE if any case is, else the first failure, else AC; SKIP if none ran.
Verdict overall_verdict(const std::vector<const CaseResult*>& cases);

Exact total_points(const Problem& problem);

/// Sets each case's `points` from its group.
void share_points(const Problem& problem, std::vector<TestCase>& cases);

/// Fills in the verdict and the scores from `result.cases`, which match `cases`.
void score_submission(const Problem& problem, const std::vector<TestCase>& cases, SubmissionResult& result);

/// How the result falls short of the expectation, or nothing.
std::optional<std::string> check_expectation(const Expectation& expectation, const SubmissionResult& result);

/// Whether a pattern with * and {a,b} matches the path or a folder above it.
bool matches_path(const std::string& pattern, const std::string& path);

}  // namespace judge
