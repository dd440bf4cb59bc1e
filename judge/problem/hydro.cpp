// Hydro's config.yaml, beside its data or in an exported problem's testdata/ folder.
#include <fmt/format.h>
#include <set>

#include "base/text.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

void read_hydro_limits(const Yaml& node, Limits& limits) {
    // Without a unit, Hydro means milliseconds and MiB.
    if (const Yaml time = node["time"])
        limits.time = parse_integer(time.text()) ? std::chrono::milliseconds(time.integer(1, 86'400'000, 1))
                                                 : time.duration().value_or(1s);
    if (const Yaml memory = node["memory"])
        limits.memory = parse_integer(memory.text())
                            ? mebibytes(static_cast<uint64_t>(memory.integer(1, 1 << 20, 1)))
                            : memory.bytes().value_or(Bytes());
}

/// Those with no score of their own share what is left in whole points, the last ones getting more.
std::vector<Exact> share_scores(const std::vector<Yaml>& nodes, size_t count, Exact left) {
    std::vector<Exact> scores(count);
    std::vector<Exact*> sharing;
    for (size_t i = 0; i < count; ++i) {
        scores[i] = i < nodes.size() ? nodes[i]["score"].points().value_or(0) : 0;
        left = left - scores[i];
        if (scores[i] == 0) sharing.push_back(&scores[i]);
    }
    auto whole = static_cast<int64_t>(std::clamp(left.rounded(), 0.0, 1e15));
    for (size_t i = 0; i < sharing.size(); ++i) {
        const int64_t share = whole / static_cast<int64_t>(sharing.size() - i);
        *sharing[i] = share;
        whole -= share;
    }
    return scores;
}

std::string language_of(const std::string& code) {
    const std::map<std::string, std::string> known{
        {"cc", "cpp"}, {"py", "python"}, {"js", "javascript"}, {"rs", "rust"}, {"bash", "shell"}};
    const std::string family(split(code, '.')[0]);
    return known.contains(family) ? known.at(family) : family;
}

class HydroReader {
public:
    HydroReader(const fs::path& folder, Diagnostics& diagnostics)
        : folder_(folder),
          diagnostics_(diagnostics),
          root_(fs::exists(folder / "config.yaml") ? Yaml::load(folder / "config.yaml", diagnostics)
                                                   : Yaml()) {}

    Problem read() {
        root_.allow_keys({"type",
                          "subType",
                          "target",
                          "score",
                          "time",
                          "memory",
                          "filename",
                          "checker_type",
                          "checker",
                          "interactor",
                          "manager",
                          "validator",
                          "num_processes",
                          "user_extra_files",
                          "judge_extra_files",
                          "detail",
                          "answers",
                          "redirect",
                          "cases",
                          "subtasks",
                          "langs",
                          "time_limit_rate",
                          "memory_limit_rate",
                          "multi_pass"});
        const std::string type = root_["type"].text("default");
        if (type != "default" && type != "interactive") refuse(root_["type"], "the problem type " + type);
        for (const char* key : {"redirect", "memory_limit_rate", "multi_pass"}) refuse(root_[key], key);
        CaseSettings settings{.comparison = {.mode = Comparison::Mode::lines}};
        read_hydro_limits(root_, settings.limits);
        if (type == "interactive")
            problem_.checking.interactor = read_tool(root_.required("interactor"));
        else
            read_checker(settings.comparison);
        if (const std::string name = root_["filename"].text();
            !name.empty() && !problem_.checking.interactor) {
            if (contains(name, "/"))
                root_["filename"].error("this is not a plain file name",
                                        "write it like sum, for sum.in and sum.out");
            problem_.streams.input = name + ".in";
            problem_.streams.output = name + ".out";
        }
        for (const Yaml& name : root_["user_extra_files"].items()) {
            if (is_one_of(name.text(), "compile.sh execute.sh")) refuse(name, "a custom " + name.text());
            for (const auto& file : files_at(inside(name))) {
                settings.extra_files.push_back(file);
                if (is_one_of(extension_of(file.name), ".h .hpp"))
                    problem_.building.drivers[""].files.push_back(file);
            }
        }
        for (const auto& code : root_["langs"].texts())
            problem_.building.allowed_languages.push_back(language_of(code));
        for (const auto& [code, rate] : root_["time_limit_rate"].entries())
            problem_.building.languages[language_of(code.text())].time_multiplier = rate.factor();
        if (root_["validator"])
            problem_.origin.notes.emplace_back("Hydro's validator is for hacks, and is not run");
        problem_.reference_checks_answers = false;
        problem_.defaults = std::make_shared<const CaseSettings>(std::move(settings));
        read_subtasks();
        return std::move(problem_);
    }

private:
    fs::path inside(const Yaml& name) const {
        if (name && !is_safe_relative(name.text()))
            name.error("this path leads out of the package", "name a file beside config.yaml");
        return existing_path(name, folder_);
    }

    Tool read_tool(const Yaml& node) const {
        const Yaml file = node.is_map() ? node.required("file") : node;
        Tool tool{{.name = file.text(), .path = inside(file)}, Protocol::testlib, Tool::Points::percent};
        if (const auto code = node["lang"].text("auto"); code != "auto")
            tool.source.language = language_of(code);
        return tool;
    }

    void read_checker(Comparison& comparison) {
        const std::string type = root_["checker_type"].text("default");
        if (type == "strict") comparison.mode = Comparison::Mode::exact;
        if (type == "default" || type == "strict") return;
        if (type != "testlib") return refuse(root_["checker_type"], "the checker type " + type);
        const Yaml checker = root_.required("checker");
        const std::string name = (checker.is_map() ? checker["file"] : checker).text();
        // Hydro supplies testlib's own checkers by name.
        if (!is_one_of(name, "wcmp ncmp rcmp4 rcmp6 rcmp9"))
            return void(problem_.checking.checker = read_tool(checker));
        comparison.mode = Comparison::Mode::tokens;
        if (name[0] == 'r') comparison.absolute = comparison.relative = parse_real("1e-" + name.substr(4));
    }

    CaseSource read_case(const Yaml& node, const std::string& name) const {
        node.allow_keys({"id", "input", "output", "time", "memory", "score"});
        const Yaml output = node["output"];
        const bool has_answer = output && output.text() != "/dev/null";
        CaseSource source =
            file_case(name, inside(node.required("input")), has_answer ? inside(output) : "", nullptr);
        source.origin = node.origin();
        return source;
    }

    /// With no list of cases, "2-3.in" is a case of subtask 2.
    std::map<int64_t, std::vector<CaseSource>> find_cases(bool& are_numbered) const {
        std::map<int64_t, std::vector<CaseSource>> found;
        for (CaseSource& source : paired_cases(folder_, nullptr, diagnostics_)) {
            const std::string& name = source.names[0];
            const size_t mark = name.find_last_not_of("0123456789");
            const bool has_two = mark != std::string::npos && mark > 0 &&
                                 contains("-_", name.substr(mark, 1)) && is_digit(name[mark - 1]);
            const size_t start = has_two ? name.find_last_not_of("0123456789", mark - 1) + 1 : 0;
            are_numbered = are_numbered || has_two;
            found[has_two ? parse_integer(name.substr(start, mark - start)).value_or(1) : 1].push_back(
                std::move(source));
        }
        return found;
    }

    void read_subtasks() {
        const bool is_flat = !root_["cases"].items().empty();
        std::map<int64_t, Yaml> subtasks;
        bool lists_cases = is_flat;
        for (const Yaml& node : is_flat ? std::vector{root_} : root_["subtasks"].items()) {
            if (!is_flat) node.allow_keys({"id", "score", "type", "if", "time", "memory", "cases"});
            if (!subtasks.emplace(node["id"].integer(0, 1'000'000, std::ssize(subtasks) + 1), node).second)
                node.error("two subtasks have this id", "number them apart");
            lists_cases = lists_cases || !node["cases"].items().empty();
        }
        bool are_numbered = false;
        auto found = lists_cases ? std::map<int64_t, std::vector<CaseSource>>() : find_cases(are_numbered);
        for (const auto& [id, cases] : found) subtasks.try_emplace(id);
        std::vector<Yaml> nodes;
        for (const auto& [id, node] : subtasks) nodes.push_back(is_flat ? Yaml() : node);
        const auto points = share_scores(nodes, nodes.size(), 100);

        for (const auto& [id, node] : subtasks) {
            Group group{.name = subtasks.size() == 1 ? "" : fmt::format("subtask{}", id),
                        .points = points[problem_.groups.size()],
                        .cases = found[id]};
            group.scoring = is_flat || (!node && !are_numbered)
                                ? Scoring::each
                                : static_cast<Scoring>(node["type"].choice({"min", "sum", "max"}));
            for (const Yaml& needed : node["if"].items()) {
                const auto place = static_cast<size_t>(
                    std::distance(subtasks.begin(), subtasks.find(needed.integer(0, 1'000'000, 0))));
                if (place < problem_.groups.size())
                    group.depends.push_back(place);
                else
                    needed.error("no earlier subtask has this id",
                                 "'if' lists the subtasks that must be passed first");
            }
            fill_group(node, group);
            problem_.groups.push_back(std::move(group));
        }
    }

    void fill_group(const Yaml& node, Group& group) {
        const auto cases = node["cases"].items();
        for (const Yaml& one : cases)
            group.cases.push_back(read_case(one, fs::path(one["input"].text()).replace_extension()));
        if (group.cases.empty()) node.error("this subtask has no cases", "list them under 'cases'");
        const auto scores = share_scores(cases, group.cases.size(), group.points);
        Exact total;
        for (size_t i = 0; i < group.cases.size(); ++i) {
            CaseSettings settings = *problem_.defaults;
            read_hydro_limits(node, settings.limits);
            if (i < cases.size()) read_hydro_limits(cases[i], settings.limits);
            if (group.scoring == Scoring::each)
                total = total + (settings.weight = scores[i]);
            else if (i < cases.size() && cases[i]["score"].points().value_or(group.points) != group.points)
                refuse(cases[i]["score"], "a case's own score in a subtask that is not summed");
            group.cases[i].settings = std::make_shared<const CaseSettings>(std::move(settings));
            std::string& name = group.cases[i].names[0];
            if (!group.name.empty()) name.insert(0, group.name + "/");
            while (!names_.insert(name).second) name += "+";
        }
        // Thirds, written as decimals, do not quite add up.
        if (group.scoring == Scoring::each && total.rounded() != group.points.rounded()) group.points = total;
    }

    fs::path folder_;
    Diagnostics& diagnostics_;
    Yaml root_;
    Problem problem_;
    std::set<std::string> names_;
};

}  // namespace

std::optional<fs::path> hydro_data_folder(const fs::path& folder) {
    if (fs::exists(folder / "problem.yaml") && fs::is_directory(folder / "testdata"))
        return folder / "testdata";
    for (const fs::path& data : {folder, folder / "testdata"}) {
        // Many other programs have a config.yaml too.
        if (!fs::is_regular_file(data / "config.yaml")) continue;
        const auto files = list_folder(data);
        const std::string text = Blob::of_file(data / "config.yaml").read(0, 65536);
        if (contains(text, "subtasks:") || (contains(text, "cases:") && contains(text, "input:")) ||
            std::any_of(files.begin(), files.end(),
                        [](const fs::path& file) { return extension_of(file) == ".in"; }))
            return data;
    }
    return std::nullopt;
}

Problem read_hydro(const fs::path& folder, Diagnostics& diagnostics) {
    Problem problem = HydroReader(hydro_data_folder(folder).value(), diagnostics).read();
    if (fs::exists(folder / "problem.yaml"))
        problem.title = Yaml::load(folder / "problem.yaml", diagnostics)["title"].text();
    return problem;
}

}  // namespace judge
