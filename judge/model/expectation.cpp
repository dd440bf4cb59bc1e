#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>

#include "base/text.hpp"
#include "model/result.hpp"

namespace judge {
namespace {

bool is_among(Verdict verdict, const std::vector<Verdict>& verdicts) {
    return std::find(verdicts.begin(), verdicts.end(), verdict) != verdicts.end();
}

std::string listed(const std::vector<Verdict>& verdicts) {
    std::vector<std::string> names;
    for (const Verdict verdict : verdicts) names.push_back(to_string(verdict));
    return join(names, " or ");
}

std::string describe(const CaseResult& result) {
    return fmt::format("{} on {}{}", to_string(result.verdict), result.name,
                       result.message.empty() ? "" : ": " + result.message);
}

std::optional<std::string> check_verdicts(const Expectation& expectation,
                                          const std::vector<const CaseResult*>& cases) {
    const auto first_where = [&](auto condition) {
        return std::find_if(cases.begin(), cases.end(), condition);
    };
    const Verdict verdict = overall_verdict(cases);
    if (!expectation.first.empty() && !is_among(verdict, expectation.first)) {
        const auto deciding =
            first_where([&](const CaseResult* result) { return result->verdict == verdict; });
        return fmt::format("expected {}, got {}", listed(expectation.first),
                           is_failure(verdict) ? describe(**deciding) : to_string(verdict));
    }
    const auto stray = first_where([&](const CaseResult* result) {
        return result->verdict != Verdict::SKIP && !is_among(result->verdict, expectation.permitted);
    });
    if (!expectation.permitted.empty() && stray != cases.end())
        return fmt::format("expected only {}, got {}", listed(expectation.permitted), describe(**stray));
    if (!expectation.required.empty() && first_where([&](const CaseResult* result) {
                                             return is_among(result->verdict, expectation.required);
                                         }) == cases.end()) {
        return fmt::format("expected {} on some case, got {}", listed(expectation.required),
                           to_string(verdict));
    }
    if (!expectation.message.empty() && first_where([&](const CaseResult* result) {
                                            return contains(result->message, expectation.message);
                                        }) == cases.end()) {
        return fmt::format("no case has the message '{}'", expectation.message);
    }
    return std::nullopt;
}

std::optional<std::string> check_score(const Expectation& expectation, const SubmissionResult& result) {
    Exact score;
    for (const GroupResult& group : result.groups) {
        if (expectation.scope.empty() || matches_path(expectation.scope, group.name))
            score = score + group.score;
    }
    if (expectation.partial && (score == 0 || score == result.max_score))
        return "expected a partial score, got " + to_string(score);
    if (!expectation.score) return std::nullopt;
    const auto& [low, high] = *expectation.score;
    if (score.rounded() >= low.rounded() && score.rounded() <= high.rounded()) return std::nullopt;
    return fmt::format("expected a score of {}{}, got {}", to_string(low),
                       low == high ? "" : " to " + to_string(high), to_string(score));
}

}  // namespace

bool matches_path(const std::string& pattern, const std::string& path) {
    // {a,b} is @(a|b) to fnmatch.
    const std::string extended =
        contains(pattern, "{") ? replace_all(replace_all(replace_all(pattern, "{", "@("), "}", ")"), ",", "|")
                               : pattern;
    return pattern == path ||
           ::fnmatch(extended.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

std::optional<std::string> check_expectation(const Expectation& expectation, const SubmissionResult& result) {
    if (result.verdict == Verdict::JE)
        return "judge error: " +
               (result.deciding_case() != nullptr ? describe(*result.deciding_case()) : result.message);
    if (result.verdict == Verdict::CE) {
        if (is_among(Verdict::CE, expectation.first)) return std::nullopt;
        return "it does not compile:\n" + abbreviate(result.message, 1500);
    }
    std::vector<const CaseResult*> cases;
    for (const CaseResult& one : result.cases) {
        const bool in_scope = expectation.scope.empty() || matches_path(expectation.scope, one.name) ||
                              expectation.scope == result.groups[one.group].name;
        if (in_scope) cases.push_back(&one);
    }
    auto shortfall = check_verdicts(expectation, cases);
    if (!shortfall) shortfall = check_score(expectation, result);
    return shortfall && !expectation.scope.empty() ? "in " + expectation.scope + ": " + *shortfall
                                                   : shortfall;
}

}  // namespace judge
