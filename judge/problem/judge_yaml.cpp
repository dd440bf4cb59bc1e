#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "problem/formats.hpp"
#include "problem/judge_yaml_cases.hpp"

namespace judge {
namespace {

ProgramSource read_program(const Yaml& node, const fs::path& folder) {
    return {.name = node.text(), .path = existing_path(node, folder)};
}

std::optional<Tool> read_tool(const Yaml& node, const fs::path& folder) {
    if (!node) return std::nullopt;
    if (!node.is_map()) return Tool{read_program(node, folder)};
    node.allow_keys({"source", "protocol", "points"});
    return Tool{read_program(node.required("source"), folder),
                static_cast<Protocol>(node["protocol"].choice({"testlib", "kattis"})),
                static_cast<Tool::Points>(node["points"].choice({"fraction", "absolute", "percent"}))};
}

void read_streams(const Yaml& node, Problem& problem) {
    if (!node) return;
    if (node.is_map()) node.allow_keys({"input", "output"});
    problem.streams.input = node.is_map() ? node["input"].text() : node.text() + ".in";
    problem.streams.output = node.is_map() ? node["output"].text() : node.text() + ".out";
    for (const auto& name : {problem.streams.input, problem.streams.output}) {
        if (contains(name, "/") || name.starts_with('.'))
            node.error(fmt::format("'{}' is not a plain file name", name),
                       "write it like 'io: sum', for sum.in and sum.out");
    }
    if (problem.checking.interactor)
        node.error("an interactive problem cannot use files", "remove 'io' or 'interactor'");
}

void read_languages(const Yaml& root, Problem& problem) {
    for (const auto& [name, node] : root["languages"].entries()) {
        node.allow_keys({"flags", "time_multiplier", "extra_memory"});
        problem.building.languages[name.text()] = {
            node["flags"] ? std::optional(node["flags"].words()) : std::nullopt,
            node["time_multiplier"].factor(), node["extra_memory"].bytes()};
    }
    for (const auto& [name, node] : root["drivers"].entries()) {
        Driver& driver = problem.building.drivers[name.text()];
        for (const Yaml& path : node.one_or_many()) {
            for (auto& file : files_at(existing_path(path, problem.origin.folder)))
                driver.files.push_back({file.name, Blob(normalize_text(file.content.text()))});
        }
        if (driver.files.empty()) continue;
        driver.entry = driver.files[0].name;
        driver.candidate_name = "solution" + extension_of(driver.entry);
        if (driver.entry == driver.candidate_name)
            node.error("the candidate's file gets this name", "rename the driver");
        problem.building.allowed_languages.push_back(name.text());
    }
}

std::vector<Verdict> read_verdicts(const Yaml& node) {
    std::vector<Verdict> verdicts;
    for (const Yaml& item : node.one_or_many())
        verdicts.push_back(static_cast<Verdict>(item.choice({"ac", "wa", "tle", "mle", "ole", "re", "ce"})));
    return verdicts;
}

Expectation read_expectation(const Yaml& node, std::string scope) {
    Expectation expectation{.scope = std::move(scope),
                            .first = read_verdicts(node.is_map() ? node["verdict"] : node)};
    if (const auto score = node["score"].points()) expectation.score = {*score, *score};
    if (expectation.first.empty() && !expectation.score && !node["groups"])
        node.error("nothing is expected here", "state a verdict, such as AC or WA");
    return expectation;
}

void read_solutions(const Yaml& node, Problem& problem) {
    std::vector<std::string_view> groups;
    for (const Group& group : problem.groups) groups.push_back(group.name);
    for (const auto& [path, expected] : node.entries()) {
        Solution solution{
            read_program(path, problem.origin.folder), path.origin(), {read_expectation(expected, "")}};
        solution.accepted = solution.expectations[0].first == std::vector{Verdict::AC};
        if (expected.is_map()) expected.allow_keys({"verdict", "score", "groups"});
        expected["groups"].allow_keys(groups);
        for (const auto& [group, in_group] : expected["groups"].entries()) {
            if (in_group.is_map()) in_group.allow_keys({"verdict", "score"});
            solution.expectations.push_back(read_expectation(in_group, group.text()));
        }
        problem.solutions.push_back(std::move(solution));
    }
}

}  // namespace

Problem read_judge_yaml(const Yaml& root, const fs::path& file, Diagnostics& diagnostics) {
    Problem problem;
    problem.origin.file = file;
    problem.origin.folder = file.has_parent_path() ? file.parent_path() : ".";
    if (root["problems"]) {
        root["problems"].error("this is an assignment, not a problem",
                               "give it to 'judge grade', or name one of its problems");
        return problem;
    }
    if (!root.is_map()) {
        if (diagnostics.empty())
            diagnostics.push_back(
                {file.string(), 1, "this describes no problem: there are no cases",
                 "the least that works is 'reference:' and 'cases:'; 'judge new' writes a start"});
        return problem;
    }
    root.allow_keys(with_settings_keys({"format", "title", "reference", "checker", "interactor", "validator",
                                        "passes", "io", "include", "drivers", "languages", "input", "groups",
                                        "cases", "solutions"}));
    if (root["format"].text("1") != "1")
        root["format"].error("this judge reads format 1 only", "install a newer judge");
    problem.title = root["title"].text();
    problem.defaults = read_settings(root, problem.defaults, problem.origin.folder);
    if (root["reference"]) problem.reference = read_program(root["reference"], problem.origin.folder);
    problem.checking.checker = read_tool(root["checker"], problem.origin.folder);
    problem.checking.interactor = read_tool(root["interactor"], problem.origin.folder);
    if (auto validator = read_tool(root["validator"], problem.origin.folder))
        problem.validation.validators.push_back(std::move(*validator));
    if (problem.checking.checker)
        root["compare"].error("a problem has either 'compare' or a 'checker'", "remove one of them");
    problem.checking.passes = static_cast<int>(root["passes"].integer(1, 100, 1));
    if (const auto& judge =
            problem.checking.interactor ? problem.checking.interactor : problem.checking.checker;
        problem.checking.passes > 1 && (!judge || judge->protocol != Protocol::kattis)) {
        root["passes"].error("several passes need a checker or interactor with the kattis protocol",
                             "it asks for the next pass by writing nextpass.in");
    }
    read_streams(root["io"], problem);
    for (const Yaml& folder : root["include"].one_or_many())
        problem.building.include_folders.push_back(
            fs::absolute(existing_path(folder, problem.origin.folder)).lexically_normal());
    read_languages(root, problem);
    if (root["input"])
        problem.description =
            std::make_shared<const input::Description>(input::parse_description(root["input"]));
    problem.groups = read_groups(root, problem);
    read_solutions(root["solutions"], problem);
    return problem;
}

}  // namespace judge
