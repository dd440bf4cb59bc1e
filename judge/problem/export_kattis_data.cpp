// The data/ folder of an exported Kattis package.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "problem/export_kattis.hpp"

namespace judge {
namespace {

/// The format goes by the order of names.
std::string numbered_kattis_name(size_t index, size_t count, const std::string& name) {
    const size_t width = std::to_string(count).size();
    return fmt::format("{:0{}}-{}", index + 1, width, kattis_file_name(name));
}

bool is_sample_group(const Exportable& source, size_t index) {
    const auto& groups = source.problem.groups;
    const bool is_first_of_several = index == 0 && groups.size() > 1;
    if (!is_first_of_several || groups[0].points != 0) return false;
    return std::ranges::all_of(source.cases_of(0),
                               [](const TestCase* test) { return test->settings->visible; });
}

/// From data/.
std::string kattis_group_folder(const Exportable& source, size_t index) {
    const auto& groups = source.problem.groups;
    if (groups.size() == 1) return "secret";
    if (is_sample_group(source, index)) return "sample";
    return "secret/" + numbered_kattis_name(index, groups.size(), groups[index].name);
}

void add_default_validator_flags(const Comparison& comparison, std::vector<std::string>& flags,
                                 Package& package) {
    if (!comparison.ignore_case) flags.emplace_back("case_sensitive");
    if (comparison.mode != Comparison::Mode::tokens) flags.emplace_back("space_change_sensitive");
    if (comparison.mode == Comparison::Mode::lines) {
        package.lose("comparison by lines: spaces at the end of a line, and the final newline, now matter");
    }
    const auto add_tolerance = [&](const char* flag, double tolerance) {
        flags.emplace_back(flag);
        flags.push_back(fmt::format("{}", tolerance));
    };
    if (comparison.absolute) add_tolerance("float_absolute_tolerance", *comparison.absolute);
    if (comparison.relative) add_tolerance("float_relative_tolerance", *comparison.relative);
}

/// One list for all validators, or a map of lists by validator.
std::string input_validator_args_yaml(const CaseSettings& settings) {
    const auto& by_validator = settings.validator_args;
    if (by_validator.empty()) return "[]";
    if (by_validator.contains("")) return yaml_list(by_validator.at(""));
    std::vector<std::string> entries;
    for (const auto& [name, words] : by_validator)
        entries.push_back(yaml_quote(name) + ": " + yaml_list(words));
    return "{" + join(entries, ", ") + "}";
}

/// Every key is written, so that a case's file inherits nothing from its group's.
std::string kattis_settings_lines(const Exportable& source, const CaseSettings& settings, Package& package) {
    std::vector<std::string> flags = settings.checker_args;
    if (!source.has_judging_tool()) add_default_validator_flags(settings.comparison, flags, package);
    std::string text = "output_validator_args: " + yaml_list(flags) + "\n";
    text += "args: " + yaml_list(settings.program_args) + "\n";
    text += fmt::format("full_feedback: {}\n", settings.visible);
    text += "input_validator_args: " + input_validator_args_yaml(settings) + "\n";
    return text;
}

int64_t whole_group_points(const Group& group) {
    return std::llround(group.points.rounded());
}

/// The format lets only a pass-fail group be required by another.
std::string kattis_aggregation(const Exportable& source, size_t index) {
    const auto& groups = source.problem.groups;
    if (groups[index].scoring == Scoring::each) return "sum";
    const auto requires_it = [&](const Group& other) { return std::ranges::count(other.depends, index) > 0; };
    const bool may_be_partial = source.has_judging_tool() && std::ranges::none_of(groups, requires_it);
    return may_be_partial ? "min" : "pass-fail";
}

std::string kattis_scoring_lines(const Exportable& source, size_t index, Package& package) {
    const auto& groups = source.problem.groups;
    const Group& group = groups[index];
    const int64_t points = whole_group_points(group);
    package.lose_if(group.points != points, "points that are not whole numbers: they are rounded");
    package.lose_if(group.scoring == Scoring::best, "'scoring: best': such a group is now all or nothing");
    std::vector<std::string> required;
    for (const size_t earlier : group.depends) {
        if (groups[earlier].scoring != Scoring::each || is_sample_group(source, earlier)) {
            required.push_back(kattis_group_folder(source, earlier));
        } else {
            package.lose("a dependency on a group that is scored case by case");
        }
    }
    std::string text = fmt::format("max_score: {}\n", points);
    text += "score_aggregation: " + kattis_aggregation(source, index) + "\n";
    if (!required.empty()) text += "require_pass: " + yaml_list(required) + "\n";
    return text;
}

void add_kattis_group(const Exportable& source, size_t index, Package& package) {
    const std::string folder = "data/" + kattis_group_folder(source, index) + "/";
    const auto cases = source.cases_of(index);
    const std::string usual_lines = kattis_settings_lines(source, *cases.at(0)->settings, package);
    const bool is_scored = is_scored_on_kattis(source.problem) && !is_sample_group(source, index);
    const std::string scoring_lines = is_scored ? kattis_scoring_lines(source, index, package) : "";
    package.add(folder + "test_group.yaml", scoring_lines + usual_lines);

    for (size_t i = 0; i < cases.size(); ++i) {
        const TestCase& test = *cases[i];
        const std::string stem =
            folder + numbered_kattis_name(i, cases.size(), fs::path(test.name).filename());
        package.add_below(stem, {{".in", test.input}, {".ans", test.answer}});
        package.add_below(stem + ".files/", test.settings->extra_files);
        const std::string own_lines = kattis_settings_lines(source, *test.settings, package);
        if (own_lines != usual_lines) package.add(stem + ".yaml", own_lines);
        package.lose_if(test.points != cases[0]->points,
                        "weights of cases: they share their group's points equally");
    }
}

}  // namespace

void add_kattis_data(const Exportable& source, Package& package) {
    const auto& groups = source.problem.groups;
    int64_t total = 0;
    for (size_t index = 0; index < groups.size(); ++index) {
        add_kattis_group(source, index, package);
        total += whole_group_points(groups[index]);
    }
    if (groups.size() > 1) package.add("data/secret/test_group.yaml", fmt::format("max_score: {}\n", total));
}

}  // namespace judge
