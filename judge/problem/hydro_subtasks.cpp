// Hydro's subtasks and cases, listed in config.yaml or found by their names, and how points are shared.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "problem/data_files.hpp"
#include "problem/hydro.hpp"

namespace judge {
namespace {

struct HydroSubtask {
    Yaml node;                      ///< Absent if only the names of files tell of it.
    std::vector<CaseSource> found;  ///< Its cases, if config.yaml lists none at all.
};

struct HydroSubtasks {
    std::map<int64_t, HydroSubtask> by_id;
    bool is_flat = false;         ///< There is one list of `cases`, and the one subtask's node is the root.
    bool names_hold_ids = false;  ///< Some file is named like 2-3.in.
};

/// Nodes with no score of their own, absent ones too, share what is left in whole points. The last get more.
std::vector<Exact> share_hydro_scores(const std::vector<Yaml>& nodes, Exact left) {
    std::vector<Exact> scores;
    for (const Yaml& node : nodes) {
        scores.push_back(node["score"].points().value_or(0));
        left = left - scores.back();
    }
    constexpr double most_points = 1e15;
    auto whole_left = static_cast<int64_t>(std::clamp(left.rounded(), 0.0, most_points));
    auto sharers_left = std::count(scores.begin(), scores.end(), Exact());
    for (Exact& score : scores) {
        if (score != 0) continue;
        const int64_t share = whole_left / sharers_left;
        score = share;
        whole_left -= share;
        --sharers_left;
    }
    return scores;
}

/// Removes the digits at the end of the text, and returns them.
std::string_view take_final_digits(std::string_view& text) {
    const size_t start = text.find_last_not_of("0123456789") + 1;
    const std::string_view digits = text.substr(start);
    text.remove_suffix(digits.size());
    return digits;
}

/// A case called "2-3" or "data2_3" is in subtask 2.
std::optional<int64_t> subtask_id_in(std::string_view name) {
    take_final_digits(name);
    if (!name.ends_with('-') && !name.ends_with('_')) return std::nullopt;
    name.remove_suffix(1);
    const std::string_view digits = take_final_digits(name);
    if (digits.empty()) return std::nullopt;
    return parse_integer(digits).value_or(1);
}

HydroSubtasks listed_subtasks(const Yaml& config) {
    HydroSubtasks subtasks;
    subtasks.is_flat = !config["cases"].items().empty();
    if (subtasks.is_flat) {
        subtasks.by_id[1].node = config;
        return subtasks;
    }
    for (const Yaml& node : config["subtasks"].items()) {
        node.allow_keys({"id", "score", "type", "if", "time", "memory", "cases"});
        const int64_t id = node["id"].integer(0, highest_subtask_id, std::ssize(subtasks.by_id) + 1);
        const bool is_new = subtasks.by_id.emplace(id, HydroSubtask{.node = node}).second;
        if (!is_new) node.error("two subtasks have this id", "number them apart");
    }
    return subtasks;
}

bool lists_any_case(const HydroSubtasks& subtasks) {
    return std::ranges::any_of(subtasks.by_id,
                               [](const auto& entry) { return !entry.second.node["cases"].items().empty(); });
}

void add_found_cases(std::vector<CaseSource> cases, HydroSubtasks& subtasks) {
    for (CaseSource& source : cases) {
        const auto id = subtask_id_in(source.names[0]);
        if (id) subtasks.names_hold_ids = true;
        subtasks.by_id[id.value_or(1)].found.push_back(std::move(source));
    }
}

std::vector<Exact> points_of_subtasks(const HydroSubtasks& subtasks) {
    if (subtasks.is_flat) return {Exact(usual_total_points)};
    std::vector<Yaml> nodes;
    for (const auto& [id, subtask] : subtasks.by_id) nodes.push_back(subtask.node);
    return share_hydro_scores(nodes, usual_total_points);
}

Scoring scoring_of_subtask(const Yaml& node, const HydroSubtasks& subtasks) {
    const bool is_bare_data = !node && !subtasks.names_hold_ids;
    if (subtasks.is_flat || is_bare_data) return Scoring::each;
    return read_spelt(node["type"], hydro_scorings);
}

/// `earlier` holds the ids of the subtasks before this one, in order.
std::vector<size_t> read_hydro_dependencies(const Yaml& node, const std::vector<int64_t>& earlier) {
    std::vector<size_t> places;
    for (const Yaml& needed : node.items()) {
        const auto found = std::ranges::find(earlier, needed.integer(0, highest_subtask_id, 0));
        if (found == earlier.end()) {
            needed.error("no earlier subtask has this id",
                         "'if' lists the subtasks that must be passed first");
        } else {
            places.push_back(static_cast<size_t>(found - earlier.begin()));
        }
    }
    return places;
}

CaseSource read_hydro_case(const HydroPackage& package, const Yaml& node) {
    node.allow_keys({"id", "input", "output", "time", "memory", "score"});
    const Yaml input = node.required("input");
    const Yaml output = node["output"];
    const bool has_answer = output && output.text() != "/dev/null";
    const fs::path answer = has_answer ? package.file(output) : fs::path();
    CaseSource source =
        file_case(fs::path(input.text()).replace_extension(), package.file(input), answer, nullptr);
    source.origin = node.origin();
    return source;
}

/// Gives each case its limits and weight. A summed group is then worth what its cases are.
void settle_hydro_cases(const Yaml& subtask, CaseSettings inherited, Group& group) {
    inherited.limits = read_hydro_limits(subtask, inherited.limits);
    std::vector<Yaml> nodes = subtask["cases"].items();
    nodes.resize(group.cases.size());
    const auto scores = share_hydro_scores(nodes, group.points);
    const bool is_summed = group.scoring == Scoring::each;
    Exact total;
    for (size_t i = 0; i < nodes.size(); ++i) {
        CaseSettings settings = inherited;
        settings.limits = read_hydro_limits(nodes[i], settings.limits);
        const Yaml own_score = nodes[i]["score"];
        if (is_summed) {
            settings.weight = scores[i];
            total = total + scores[i];
        } else if (own_score.points().value_or(group.points) != group.points) {
            refuse(own_score, "a case's own score in a subtask that is not summed");
        }
        group.cases[i].settings = shared_settings(std::move(settings));
    }
    // Thirds, written as decimals, do not quite add up.
    if (is_summed && total.rounded() != group.points.rounded()) group.points = total;
}

/// Hydro lets one file be several cases, but each needs a name of its own.
void name_cases_apart(std::vector<Group>& groups) {
    std::set<std::string> taken;
    for (Group& group : groups) {
        for (CaseSource& source : group.cases) {
            std::string& name = source.names[0];
            if (!group.name.empty()) name.insert(0, group.name + "/");
            while (!taken.insert(name).second) name += "+";
        }
    }
}

}  // namespace

void read_hydro_subtasks(const HydroPackage& package, Problem& problem) {
    HydroSubtasks subtasks = listed_subtasks(package.config);
    if (!lists_any_case(subtasks)) {
        add_found_cases(paired_cases(package.folder, problem, package.diagnostics), subtasks);
    }
    const auto points = points_of_subtasks(subtasks);
    std::vector<int64_t> earlier_ids;
    for (auto& [id, subtask] : subtasks.by_id) {
        const Yaml& node = subtask.node;
        Group group{.name = subtasks.by_id.size() == 1 ? "" : fmt::format("subtask{}", id),
                    .points = points[earlier_ids.size()],
                    .scoring = scoring_of_subtask(node, subtasks),
                    .depends = read_hydro_dependencies(node["if"], earlier_ids),
                    .cases = std::move(subtask.found)};
        for (const Yaml& listed : node["cases"].items())
            group.cases.push_back(read_hydro_case(package, listed));
        if (group.cases.empty()) node.error("this subtask has no cases", "list them under 'cases'");
        settle_hydro_cases(node, *problem.defaults, group);
        problem.groups.push_back(std::move(group));
        earlier_ids.push_back(id);
    }
    name_cases_apart(problem.groups);
}

}  // namespace judge
