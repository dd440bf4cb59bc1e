// The submissions/ folder of a Kattis package, and what is expected of each.
#include <algorithm>

#include "base/text.hpp"
#include "model/result.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

using Verdicts = std::vector<Verdict>;

/// From the format's names or DOMjudge's; empty if any is unknown. The format counts an exceeded size limit
/// as a run-time error.
Verdicts verdicts_named(const std::vector<std::string>& names) {
    static const std::map<std::string, Verdicts> known{
        {"ac", {Verdict::AC}},
        {"accepted", {Verdict::AC}},
        {"correct", {Verdict::AC}},
        {"wa", {Verdict::WA}},
        {"wrong-answer", {Verdict::WA}},
        {"no-output", {Verdict::WA}},
        {"tle", {Verdict::TLE}},
        {"timelimit", {Verdict::TLE}},
        {"time-limit-exceeded", {Verdict::TLE}},
        {"rte", {Verdict::RE, Verdict::MLE, Verdict::OLE}},
        {"run-error", {Verdict::RE, Verdict::MLE}},
        {"run-time-error", {Verdict::RE, Verdict::MLE}},
        {"output-limit", {Verdict::OLE}},
        {"compiler-error", {Verdict::CE}},
    };
    Verdicts verdicts;
    for (const auto& name : names) {
        const auto found = known.find(replace_all(lowercase(name), "_", "-"));
        if (found == known.end()) return {};
        verdicts.insert(verdicts.end(), found->second.begin(), found->second.end());
    }
    return verdicts;
}

Expectation expectation_of_folder(const std::string& name, bool is_legacy) {
    const auto any = [](std::string_view names) { return verdicts_named(split_words(names)); };
    if (name == "accepted") return {.permitted = any("AC")};
    if (name == "rejected") return {.required = any("RTE TLE WA")};
    if (name == "wrong_answer") return {.permitted = any("AC WA"), .required = any("WA")};
    if (name == "time_limit_exceeded") {
        return {.permitted = any(is_legacy ? "AC WA TLE" : "AC TLE"), .required = any("TLE")};
    }
    if (name == "run_time_error")
        return {.permitted = any(is_legacy ? "" : "AC RTE"), .required = any("RTE")};
    if (name == "brute_force") return {.permitted = any("AC RTE TLE"), .required = any("RTE TLE")};
    return {.partial = name == "partially_accepted"};
}

/// From DOMjudge's "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT" in a comment.
Verdicts annotated_verdicts(const fs::path& path) {
    constexpr std::string_view tag = "@EXPECTED_RESULTS@:";
    for (const NamedBlob& file : files_at(path)) {
        const std::string text = file.content.text();
        const size_t start = text.find(tag);
        if (start == std::string::npos) continue;
        const std::string_view line = first_line(std::string_view(text).substr(start + tag.size()));
        const std::string list = replace_all(line, "*/", "");
        return verdicts_named(split_words(replace_all(list, ",", " ")));
    }
    return {};
}

/// What is expected before submissions.yaml has its say. DOMjudge heeds no annotation in its own folders.
Expectation usual_expectation(const KattisPackage& package, const fs::path& path) {
    const std::string folder = path.parent_path().filename();
    if (!is_one_of(folder, "accepted wrong_answer time_limit_exceeded run_time_error")) {
        Verdicts verdicts = annotated_verdicts(path);
        if (!verdicts.empty()) return {.first = std::move(verdicts)};
    }
    return expectation_of_folder(folder, package.is_legacy);
}

Verdicts read_verdict_list(const Yaml& node) {
    Verdicts verdicts = verdicts_named(node.words());
    if (verdicts.empty()) node.error("these are not verdicts", "list some of AC, WA, TLE and RTE");
    return verdicts;
}

/// `expectation`, changed by what the node states.
Expectation read_kattis_expectation(const Yaml& node, Expectation expectation) {
    if (node["permitted"]) expectation.permitted = read_verdict_list(node["permitted"]);
    if (node["required"]) expectation.required = read_verdict_list(node["required"]);
    const auto range = node["score"].one_or_many();
    if (!range.empty())
        expectation.score = {range.front().points().value_or(0), range.back().points().value_or(0)};
    expectation.message = node["message"].text();
    return expectation;
}

/// A rule for a whole folder changes what that folder means; any other adds to it.
void apply_submission_rule(const Yaml& rule, bool is_for_the_folder, Solution& solution) {
    if (is_for_the_folder) {
        solution.expectations[0] = read_kattis_expectation(rule, solution.expectations[0]);
    } else {
        solution.expectations.push_back(read_kattis_expectation(rule, {}));
    }
    if (rule["language"]) solution.source.language = language_of_kattis(rule["language"].text());
    solution.source.entry = rule["entrypoint"].text(solution.source.entry);
    for (const auto& [key, value] : rule.entries()) {
        const bool is_about_some_cases = value.is_map() && key.text() != "authors";
        if (is_about_some_cases)
            solution.expectations.push_back(read_kattis_expectation(value, {.scope = key.text()}));
    }
}

bool must_be_accepted(const Expectation& expectation) {
    return expectation.scope.empty() && expectation.permitted == Verdicts{Verdict::AC};
}

bool must_be_in_time(const Expectation& expectation) {
    const bool limits_every_case = expectation.scope.empty() && !expectation.permitted.empty();
    return limits_every_case && std::ranges::count(expectation.permitted, Verdict::TLE) == 0;
}

bool expects_anything(const Expectation& expectation) {
    const bool names_verdicts =
        !expectation.first.empty() || !expectation.permitted.empty() || !expectation.required.empty();
    return names_verdicts || expectation.score || expectation.partial || !expectation.message.empty();
}

bool bounds_the_time_limit(const Solution& solution, const std::string& use_for_time_limit, bool is_legacy) {
    if (use_for_time_limit == "lower") return true;
    if (use_for_time_limit == "false") return false;
    return is_legacy ? solution.accepted : std::ranges::any_of(solution.expectations, must_be_in_time);
}

Solution read_submission(const KattisPackage& package, const Yaml& rules, const fs::path& path) {
    const std::string folder = path.parent_path().filename();
    const std::string name = folder + "/" + path.filename().string();
    Solution solution{.source = package.program(path),
                      .origin = {.file = path},
                      .expectations = {usual_expectation(package, path)}};
    std::string use_for_time_limit;
    for (const auto& [pattern, rule] : rules.entries()) {
        if (!matches_path(pattern.text(), name)) continue;
        apply_submission_rule(rule, pattern.text() == folder, solution);
        use_for_time_limit = rule["use_for_time_limit"].text(use_for_time_limit);
    }
    solution.accepted = std::ranges::any_of(solution.expectations, must_be_accepted);
    solution.bounds_time_limit = bounds_the_time_limit(solution, use_for_time_limit, package.is_legacy);
    return solution;
}

}  // namespace

void read_kattis_submissions(const KattisPackage& package, Problem& problem) {
    const Yaml rules = package.yaml(package.folder / "submissions/submissions.yaml");
    for (const auto& folder : kattis_entries(package.folder / "submissions")) {
        for (const auto& path : kattis_entries(folder)) {
            Solution solution = read_submission(package, rules, path);
            if (std::ranges::any_of(solution.expectations, expects_anything)) {
                problem.solutions.push_back(std::move(solution));
            } else {
                problem.origin.notes.push_back("nothing is expected of " + solution.source.name);
            }
        }
    }
}

}  // namespace judge
