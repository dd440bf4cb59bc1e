// Luogu's data: pairs of files, and a config.yml that gives each case's limits, score and subtask.
#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

/// How a subtask is scored is set on the site, not in the file. Where every case carries its whole subtask's
/// share of 100 points, it can only be all or nothing.
void infer_scoring(Problem& problem) {
    Exact if_whole;
    Exact if_summed;
    bool are_uniform = true;
    for (const Group& group : problem.groups) {
        const Exact first = group.cases[0].settings->weight;
        if_whole = if_whole + first;
        if_summed = if_summed + group.points;
        for (const CaseSource& source : group.cases)
            are_uniform = are_uniform && source.settings->weight == first;
    }
    if (!are_uniform || if_whole != 100 || if_summed == 100) return;
    for (Group& group : problem.groups) {
        group.points = group.cases[0].settings->weight;
        group.scoring = Scoring::all;
    }
    problem.origin.notes.emplace_back(
        "config.yml does not say how subtasks are scored; its scores fit only all or nothing");
}

}  // namespace

Problem read_luogu(const fs::path& folder, Diagnostics& diagnostics) {
    Problem problem;
    problem.reference_checks_answers = false;
    problem.defaults = std::make_shared<const CaseSettings>(
        CaseSettings{.limits = {.memory = mebibytes(128)}, .comparison = {.mode = Comparison::Mode::lines}});
    if (fs::exists(folder / "checker.cpp"))
        problem.checking.checker = {{.name = "checker.cpp", .path = folder / "checker.cpp"}};
    if (fs::exists(folder / "interactive_lib.cpp"))
        diagnostics.push_back({folder / "interactive_lib.cpp", 0,
                               "Luogu's interactive problems are not supported",
                               "write a judge.yaml with 'drivers' or an 'interactor'"});

    const Yaml root =
        fs::exists(folder / "config.yml") ? Yaml::load(folder / "config.yml", diagnostics) : Yaml();
    std::map<std::string, Yaml> configured;
    for (const auto& [name, node] : root.entries()) configured[name.text()] = node;
    std::map<int64_t, Group> groups;
    auto cases = paired_cases(folder, problem.defaults, diagnostics);
    for (CaseSource& source : cases) {
        auto entry = configured.extract(source.input_file.filename());
        if (!entry) entry = configured.extract(source.output_file.filename());
        const Yaml node = entry ? entry.mapped() : Yaml();
        node.allow_keys({"timeLimit", "memoryLimit", "score", "subtaskId", "isPretest"});
        CaseSettings settings = *problem.defaults;
        settings.limits.time = std::chrono::milliseconds(node["timeLimit"].integer(1, 86'400'000, 1000));
        settings.limits.memory =
            kibibytes(static_cast<uint64_t>(node["memoryLimit"].integer(1, 1 << 30, 131'072)));
        settings.weight = node["score"].points().value_or(Exact(100) / std::ssize(cases));
        Group& group = groups[node["subtaskId"].integer(0, 1'000'000, 0)];
        group.points = group.points + settings.weight;
        source.settings = std::make_shared<const CaseSettings>(std::move(settings));
        group.cases.push_back(source);
    }
    for (const auto& [name, node] : configured)
        node.error("no case has the file " + name, "config.yml names each case by its input file");
    for (auto& [id, group] : groups) {
        group.scoring = Scoring::each;
        if (groups.size() > 1) group.name = fmt::format("subtask{}", id);
        problem.groups.push_back(std::move(group));
    }
    infer_scoring(problem);
    return problem;
}

}  // namespace judge
