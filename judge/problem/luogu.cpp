// Luogu's data: pairs of files, and a config.yml that gives each case's limits, score and subtask.
#include <fmt/format.h>

#include <algorithm>

#include "problem/data_files.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

constexpr int64_t luogu_usual_milliseconds = 1000;
constexpr int64_t luogu_usual_kibibytes = 131'072;
constexpr int64_t luogu_most_kibibytes = most_stated_mebibytes * 1024;

/// The entries of config.yml, by the name of a file.
using LuoguEntries = std::map<std::string, Yaml>;

LuoguEntries read_luogu_entries(const fs::path& file, Diagnostics& diagnostics) {
    LuoguEntries entries;
    for (const auto& [name, node] : load_if_present(file, diagnostics).entries()) entries[name.text()] = node;
    return entries;
}

/// Removes and returns the entry that names either file of the case. Absent if there is none.
Yaml take_luogu_entry(LuoguEntries& entries, const CaseSource& source) {
    auto entry = entries.extract(source.input_file.filename());
    if (!entry) entry = entries.extract(source.output_file.filename());
    return entry ? entry.mapped() : Yaml();
}

CaseSettings read_luogu_settings(const Yaml& entry, CaseSettings settings, const Exact& usual_score) {
    entry.allow_keys({"timeLimit", "memoryLimit", "score", "subtaskId", "isPretest"});
    const int64_t time = entry["timeLimit"].integer(1, most_stated_milliseconds, luogu_usual_milliseconds);
    const int64_t memory = entry["memoryLimit"].integer(1, luogu_most_kibibytes, luogu_usual_kibibytes);
    settings.limits.time = std::chrono::milliseconds(time);
    settings.limits.memory = kibibytes(static_cast<uint64_t>(memory));
    settings.weight = entry["score"].points().value_or(usual_score);
    return settings;
}

/// Each is summed, and has at least one case.
std::vector<Group> into_luogu_subtasks(std::vector<CaseSource> cases, LuoguEntries entries) {
    std::map<int64_t, Group> by_id;
    for (CaseSource& source : cases) {
        const Yaml entry = take_luogu_entry(entries, source);
        const Exact equal_share = Exact(usual_total_points) / std::ssize(cases);
        source.settings = shared_settings(read_luogu_settings(entry, *source.settings, equal_share));
        Group& group = by_id[entry["subtaskId"].integer(0, highest_subtask_id, 0)];
        group.points = group.points + source.settings->weight;
        group.cases.push_back(std::move(source));
    }
    for (const auto& [name, entry] : entries) {
        entry.error("no case has the file " + name, "config.yml names each case by its input file");
    }
    std::vector<Group> groups;
    for (auto& [id, group] : by_id) {
        group.scoring = Scoring::each;
        if (by_id.size() > 1) group.name = fmt::format("subtask{}", id);
        groups.push_back(std::move(group));
    }
    return groups;
}

/// How a subtask is scored is set on the site, not in the file. Where every case carries its whole subtask's
/// share of 100 points, it can only be all or nothing.
bool fit_only_all_or_nothing(const std::vector<Group>& groups) {
    Exact total_if_whole;
    Exact total_if_summed;
    for (const Group& group : groups) {
        const Exact& score = group.cases[0].settings->weight;
        const auto has_that_score = [&](const CaseSource& source) {
            return source.settings->weight == score;
        };
        if (!std::ranges::all_of(group.cases, has_that_score)) return false;
        total_if_whole = total_if_whole + score;
        total_if_summed = total_if_summed + group.points;
    }
    return total_if_whole == usual_total_points && total_if_summed != usual_total_points;
}

void make_all_or_nothing(Problem& problem) {
    for (Group& group : problem.groups) {
        group.points = group.cases[0].settings->weight;
        group.scoring = Scoring::all;
    }
    problem.origin.notes.emplace_back(
        "config.yml does not say how subtasks are scored; its scores fit only all or nothing");
}

}  // namespace

bool is_luogu_package(const fs::path& folder) {
    return fs::exists(folder / "config.yml") || fs::exists(folder / "checker.cpp");
}

Problem read_luogu(const fs::path& folder, Diagnostics& diagnostics) {
    Problem problem;
    problem.reference_checks_answers = false;
    problem.defaults = shared_settings({.limits = {.memory = kibibytes(luogu_usual_kibibytes)},
                                        .comparison = {.mode = Comparison::Mode::lines}});
    if (const fs::path checker = folder / "checker.cpp"; fs::exists(checker)) {
        problem.checking.checker = Tool{.source = {.name = "checker.cpp", .path = checker}};
    }
    if (const fs::path library = folder / "interactive_lib.cpp"; fs::exists(library)) {
        diagnostics.push_back({.file = library,
                               .message = "Luogu's interactive problems are not supported",
                               .hint = "write a judge.yaml with 'drivers' or an 'interactor'"});
    }
    LuoguEntries entries = read_luogu_entries(folder / "config.yml", diagnostics);
    problem.groups = into_luogu_subtasks(paired_cases(folder, problem, diagnostics), std::move(entries));
    if (fit_only_all_or_nothing(problem.groups)) make_all_or_nothing(problem);
    return problem;
}

}  // namespace judge
