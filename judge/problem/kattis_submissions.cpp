// The submissions/ folder of a Kattis package, and what is expected of each.
#include <fmt/format.h>

#include "base/text.hpp"
#include "model/result.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

using Verdicts = std::vector<Verdict>;

/// In the format's names or DOMjudge's. The format counts an exceeded size limit as a run-time error.
Verdicts verdicts_of(const std::vector<std::string>& names) {
    const std::map<std::string, Verdicts> known{{"ac", {Verdict::AC}},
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
                                                {"compiler-error", {Verdict::CE}}};
    Verdicts verdicts;
    for (const auto& name : names) {
        const auto found = known.find(replace_all(lowercase(name), "_", "-"));
        if (found == known.end()) return {};
        verdicts.insert(verdicts.end(), found->second.begin(), found->second.end());
    }
    return verdicts;
}

Expectation of_folder(const std::string& name, bool is_legacy) {
    const auto rule = [](const char* permitted, const char* required) {
        return Expectation{.permitted = verdicts_of(split_words(permitted)),
                           .required = verdicts_of(split_words(required))};
    };
    if (name == "accepted") return rule("AC", "");
    if (name == "rejected") return rule("", "RTE TLE WA");
    if (name == "wrong_answer") return rule("AC WA", "WA");
    if (name == "time_limit_exceeded") return rule(is_legacy ? "AC WA TLE" : "AC TLE", "TLE");
    if (name == "run_time_error") return rule(is_legacy ? "" : "AC RTE", "RTE");
    if (name == "brute_force") return rule("AC RTE TLE", "RTE TLE");
    return {.partial = name == "partially_accepted"};
}

void read_rule(const Yaml& node, Expectation& expectation) {
    for (const auto& [key, verdicts] :
         {std::pair{"permitted", &expectation.permitted}, {"required", &expectation.required}}) {
        if (!node[key]) continue;
        *verdicts = verdicts_of(node[key].words());
        if (verdicts->empty()) node[key].error("these are not verdicts", "list some of AC, WA, TLE and RTE");
    }
    if (const auto range = node["score"].one_or_many(); !range.empty())
        expectation.score = {range.front().points().value_or(0), range.back().points().value_or(0)};
    expectation.message = node["message"].text();
}

/// DOMjudge's "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT".
Verdicts annotated_verdicts(const fs::path& path) {
    constexpr std::string_view tag = "@EXPECTED_RESULTS@:";
    for (const auto& file : files_at(path)) {
        const std::string text = file.content.text();
        if (const size_t at = text.find(tag); at != std::string::npos)
            return verdicts_of(split_words(
                replace_all(replace_all(first_line(text.substr(at + tag.size())), ",", " "), "*/", "")));
    }
    return {};
}

Solution read_submission(const KattisPackage& package, const Yaml& rules, const fs::path& path) {
    const std::string folder = path.parent_path().filename();
    const std::string name = folder + "/" + path.filename().string();
    Solution solution{package.program(path), {path}, {of_folder(folder, package.is_legacy)}};
    if (!is_one_of(folder, "accepted wrong_answer time_limit_exceeded run_time_error")) {
        if (auto verdicts = annotated_verdicts(path); !verdicts.empty())
            solution.expectations[0] = {.first = std::move(verdicts)};
    }
    std::string timing;
    for (const auto& [pattern, rule] : rules.entries()) {
        if (!matches_path(pattern.text(), name)) continue;
        read_rule(rule,
                  pattern.text() == folder ? solution.expectations[0] : solution.expectations.emplace_back());
        if (rule["language"]) solution.source.language = language_of_kattis(rule["language"].text());
        solution.source.entry = rule["entrypoint"].text(solution.source.entry);
        timing = rule["use_for_time_limit"].text(timing);
        for (const auto& [scope, within] : rule.entries()) {
            if (within.is_map() && scope.text() != "authors")
                read_rule(within, solution.expectations.emplace_back(Expectation{.scope = scope.text()}));
        }
    }
    const auto is_promised = [&](const auto& holds) {
        return std::any_of(solution.expectations.begin(), solution.expectations.end(),
                           [&](const Expectation& rule) {
                               return rule.scope.empty() && !rule.permitted.empty() && holds(rule.permitted);
                           });
    };
    solution.accepted =
        is_promised([](const Verdicts& permitted) { return permitted == Verdicts{Verdict::AC}; });
    const bool is_in_time = is_promised([](const Verdicts& permitted) {
        return std::count(permitted.begin(), permitted.end(), Verdict::TLE) == 0;
    });
    solution.bounds_time_limit =
        timing == "lower" || (timing != "false" && (package.is_legacy ? solution.accepted : is_in_time));
    return solution;
}

}  // namespace

void read_kattis_submissions(const KattisPackage& package, Problem& problem) {
    const Yaml rules = package.yaml(package.folder / "submissions/submissions.yaml");
    for (const auto& folder : KattisPackage::entries(package.folder / "submissions")) {
        for (const auto& path : KattisPackage::entries(folder)) {
            Solution solution = read_submission(package, rules, path);
            const auto says_something = [](const Expectation& rule) {
                return !rule.first.empty() || !rule.permitted.empty() || !rule.required.empty() ||
                       rule.score || rule.partial || !rule.message.empty();
            };
            if (std::any_of(solution.expectations.begin(), solution.expectations.end(), says_something))
                problem.solutions.push_back(std::move(solution));
            else
                problem.origin.notes.push_back("nothing is expected of " + solution.source.name);
        }
    }
}

}  // namespace judge
