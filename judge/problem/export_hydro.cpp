// Hydro's data folder, with its config.yaml.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "problem/export_flat.hpp"
#include "problem/hydro.hpp"

namespace judge {
namespace {

/// To eight places, so that thirds add up to their whole once rounded.
std::string hydro_decimal(const Exact& number) {
    constexpr int64_t scale = 1'000'000;
    return fmt::format("{:.12g}", (number * scale).rounded() / scale);
}

// Each of these adds the files that it names, and returns its lines of config.yaml.

std::string hydro_tool_lines(const Exportable& source, const Tool& tool, FlatTool role, Package& package) {
    const FlatToolFiles files = add_testlib_tool(source, tool, role, package);
    const char* start =
        role == FlatTool::interactor ? "type: interactive\ninteractor" : "checker_type: testlib\nchecker";
    return fmt::format("{}: {}\njudge_extra_files: {}\n", start, files.main, yaml_list(files.others));
}

std::string hydro_comparison_lines(const Comparison& comparison, Package& package) {
    const bool is_by_tokens = comparison.mode == Comparison::Mode::tokens;
    if (is_by_tokens || is_lenient(comparison)) {
        package.lose_if(!is_by_tokens, "the layout of the output: it is compared by tokens");
        add_token_checker(comparison, package);
        return "checker_type: testlib\nchecker: checker.cpp\n";
    }
    if (comparison.mode == Comparison::Mode::lines) return "checker_type: default\n";
    return "checker_type: strict\n";
}

std::string hydro_checking_lines(const Exportable& source, const Comparison& comparison, Package& package) {
    const Checking& checking = source.problem.checking;
    if (checking.interactor && checking.checker) {
        throw UserError("a Hydro problem cannot have both an interactor and a checker",
                        "let the interactor give the verdict");
    }
    if (checking.interactor)
        return hydro_tool_lines(source, *checking.interactor, FlatTool::interactor, package);
    if (checking.checker) return hydro_tool_lines(source, *checking.checker, FlatTool::checker, package);
    return hydro_comparison_lines(comparison, package);
}

std::string hydro_stream_lines(const Exportable& source, Package& package) {
    const FileStreams& streams = source.problem.streams;
    const std::string stem = fs::path(streams.input).stem();
    const bool has_usual_names = streams.input == stem + ".in" && streams.output == stem + ".out";
    if (has_usual_names) return "filename: " + yaml_quote(stem) + "\n";
    package.lose_if(source.uses_file_streams(), "file input and output, other than NAME.in with NAME.out");
    return "";
}

/// Whether it is tables/offset.txt, and the same file is there as offset.txt too.
bool has_a_shorter_name(const NamedBlob& file, const std::vector<NamedBlob>& files) {
    const size_t slash = file.name.find('/');
    if (slash == std::string::npos) return false;
    const std::string shorter = file.name.substr(slash + 1);
    return std::ranges::any_of(files, [&](const NamedBlob& other) {
        return other.name == shorter && other.content.digest() == file.content.digest();
    });
}

std::string hydro_extra_file_lines(const Exportable& source, Package& package) {
    const auto& files = source.problem.defaults->extra_files;
    const auto has_its_own = [&](const CaseSettings& own) { return own.extra_files.size() != files.size(); };
    package.lose_if(source.any_case(has_its_own), "extra files for a group or case");
    std::vector<std::string> names;
    for (const NamedBlob& file : files) {
        if (has_a_shorter_name(file, files)) {
            package.lose("the folder of extra files: programs must open them without its name");
            continue;
        }
        package.add_below("", {file});
        names.push_back(file.name);
    }
    return names.empty() ? "" : "user_extra_files: " + yaml_list(names) + "\n";
}

std::string hydro_case_line(const Exportable& source, const TestCase& test, Scoring scoring) {
    const Limits& limits = test.settings->limits;
    std::string keys = fmt::format("input: {0}.in, output: {0}.out", source.number_of(test));
    keys += fmt::format(", time: {}ms", whole_milliseconds(limits.time));
    keys += fmt::format(", memory: {}k", whole_kibibytes(limits.memory));
    if (scoring == Scoring::each) keys += ", score: " + hydro_decimal(test.points);
    return "      - {" + keys + "}\n";
}

std::string hydro_subtask_lines(const Exportable& source, size_t index) {
    const Group& group = source.problem.groups[index];
    // Only a pooled group of no points gets this far.
    const Scoring scoring = group.scoring == Scoring::pooled ? Scoring::each : group.scoring;
    std::vector<std::string> required_ids;
    for (const size_t earlier : group.depends) required_ids.push_back(std::to_string(earlier + 1));
    std::string text = fmt::format("  - id: {}  # {}\n", index + 1, printable_line(group.name));
    text += fmt::format("    score: {}\n", hydro_decimal(group.points));
    text += fmt::format("    type: {}\n", spelling_of(scoring, hydro_scorings));
    text += fmt::format("    if: [{}]\n", join(required_ids, ", "));
    text += "    cases:\n";
    for (const TestCase* test : source.cases_of(index)) text += hydro_case_line(source, *test, group.scoring);
    return text;
}

bool hydro_would_add_points(const std::vector<Group>& groups) {
    Exact total;
    for (const Group& group : groups) total = total + group.points;
    const bool has_worthless_group =
        std::ranges::any_of(groups, [](const Group& group) { return group.points == 0; });
    return has_worthless_group && total < usual_total_points;
}

}  // namespace

Package export_hydro(const Exportable& source) {
    const Problem& problem = source.problem;
    Package package;
    const Comparison comparison = add_numbered_cases(source, package);
    std::string config = hydro_checking_lines(source, comparison, package);
    config += hydro_stream_lines(source, package);
    config += hydro_extra_file_lines(source, package);
    config += "subtasks:\n";
    for (size_t index = 0; index < problem.groups.size(); ++index)
        config += hydro_subtask_lines(source, index);
    package.add("config.yaml", config);
    package.lose_if(!problem.building.allowed_languages.empty(), "the list of allowed languages");
    package.lose_if(hydro_would_add_points(problem.groups),
                    "groups of no points: Hydro gives them what is left of 100");
    return package;
}

}  // namespace judge
