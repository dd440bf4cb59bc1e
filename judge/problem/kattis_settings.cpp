// What the YAML file of a Kattis folder or case says about running and checking it.
#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/kattis_data.hpp"

namespace judge {
namespace {

/// Returns whether the flag is one that takes a tolerance.
bool set_tolerance(const std::string& flag, double tolerance, Comparison& comparison) {
    const bool is_absolute = is_one_of(flag, "float_tolerance float_absolute_tolerance");
    const bool is_relative = is_one_of(flag, "float_tolerance float_relative_tolerance");
    if (is_absolute) comparison.absolute = tolerance;
    if (is_relative) comparison.relative = tolerance;
    return is_absolute || is_relative;
}

/// What the format's default output validator does with these flags. Mistakes are reported at `node`.
Comparison default_validator_comparison(const KattisPackage& package, const std::vector<std::string>& flags,
                                        const Yaml& node) {
    Comparison comparison{.ignore_case = true, .exact_long_integers = false};
    for (size_t i = 0; i < flags.size(); ++i) {
        const std::string& flag = flags[i];
        const auto number_after = i + 1 < flags.size() ? parse_real(flags[i + 1]) : std::nullopt;
        if (flag == "case_sensitive") {
            comparison.ignore_case = false;
        } else if (flag == "space_change_sensitive") {
            comparison.mode = Comparison::Mode::exact;
        } else if (number_after && set_tolerance(flag, *number_after, comparison)) {
            ++i;
        } else {
            Diagnostic mistake = node ? node.origin() : Diagnostic{.file = package.folder / "problem.yaml"};
            mistake.message = fmt::format("the default output validator cannot take '{}' here", flag);
            mistake.hint = "it takes case_sensitive, space_change_sensitive and float_tolerance X";
            package.diagnostics.push_back(std::move(mistake));
        }
    }
    return comparison;
}

using ValidatorArguments = std::map<std::string, std::vector<std::string>>;

std::string validator_name_in(const Yaml& node) {
    return fs::path(node.text()).stem();
}

/// Words for all input validators, or a map of words by validator.
ValidatorArguments read_input_validator_args(const Yaml& node) {
    ValidatorArguments arguments;
    if (!node.is_map()) {
        arguments[""] = node.words();
        return arguments;
    }
    for (const auto& [name, words] : node.entries()) arguments[validator_name_in(name)] = words.words();
    return arguments;
}

/// The legacy key may also hold {name, flags}.
ValidatorArguments read_input_validator_flags(const Yaml& node) {
    if (!node["name"]) return read_input_validator_args(node);
    ValidatorArguments arguments;
    arguments[validator_name_in(node["name"])] = node["flags"].words();
    return arguments;
}

}  // namespace

void apply_validator_flags(const KattisPackage& package, const Checking& checking, const Yaml& node,
                           CaseSettings& settings) {
    std::vector<std::string> flags = package.validator_flags;
    const Yaml own_flags = node.is_map() ? node["flags"] : node;
    for (std::string& flag : own_flags.words()) flags.push_back(std::move(flag));
    if (checking.checker || checking.interactor) {
        settings.checker_args = std::move(flags);
    } else {
        settings.comparison = default_validator_comparison(package, flags, node);
    }
}

CaseSettings read_kattis_settings(const KattisPackage& package, const Checking& checking, const Yaml& config,
                                  CaseSettings settings) {
    static const auto known = split(
        "on_reject grading grader_flags accept_score reject_score range scoring max_score score_aggregation "
        "require_pass args input_validator_flags input_validator_args output_validator_flags "
        "output_validator_args input_visualizer_args output_visualizer_args static_validation_score "
        "static_validator_args full_feedback hint description",
        ' ');
    config.allow_keys(known);
    refuse(config["static_validation_score"], "static validation");
    if (config["args"]) settings.program_args = config["args"].words();
    settings.visible = config["full_feedback"].boolean(settings.visible);
    for (const char* key : {"output_validator_flags", "output_validator_args"}) {
        if (config[key]) apply_validator_flags(package, checking, config[key], settings);
    }
    if (const Yaml node = config["input_validator_flags"])
        settings.validator_args = read_input_validator_flags(node);
    if (const Yaml node = config["input_validator_args"])
        settings.validator_args = read_input_validator_args(node);
    return settings;
}

}  // namespace judge
