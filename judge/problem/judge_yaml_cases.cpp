#include "problem/judge_yaml_cases.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/generate.hpp"
#include "problem/formats.hpp"

namespace judge {
namespace {

constexpr int64_t most_cases = 200'000;

using Kind = CaseSource::Kind;

void read_limits(const Yaml& node, Limits& limits) {
    node.allow_keys({"time", "memory", "output", "processes", "static_arrays"});
    limits.time = node["time"].duration().value_or(limits.time);
    limits.memory = node["memory"].bytes().value_or(limits.memory);
    limits.output = node["output"].bytes().value_or(limits.output);
    limits.processes = static_cast<int>(node["processes"].integer(1, 256, limits.processes));
    if (node["static_arrays"])
        limits.static_arrays_in_full = node["static_arrays"].choice({"touched", "full"}) == 1;
}

Comparison read_comparison(const Yaml& node) {
    Comparison comparison;
    comparison.mode = static_cast<Comparison::Mode>(
        (node.is_map() ? node["mode"] : node).choice({"tokens", "lines", "exact"}));
    if (!node.is_map()) return comparison;
    node.allow_keys({"mode", "tolerance", "absolute", "relative", "ignore_case"});
    comparison.absolute = (node["absolute"] ? node["absolute"] : node["tolerance"]).real();
    comparison.relative = (node["relative"] ? node["relative"] : node["tolerance"]).real();
    comparison.ignore_case = node["ignore_case"].boolean();
    return comparison;
}

bool is_usable_name(const std::string& name) {
    const auto parts = split(name, '/');
    return is_safe_relative(name) && printable_line(name) == name &&
           std::none_of(parts.begin(), parts.end(), [](std::string_view part) {
               return part.empty() || part[0] == '.' || part.size() > 200;
           });
}

class CasesReader {
public:
    CasesReader(const Yaml& root, const Problem& problem) : input_(root["input"]), problem_(problem) {}

    /// `owner` is a group, or the whole problem.
    void read_cases(const Yaml& owner, Group& group, const std::shared_ptr<const CaseSettings>& settings) {
        group_ = &group;
        where_ = group.name.empty() ? Yaml() : owner["where"];
        description_ = group.description = where_ ? describe({where_}) : problem_.description;
        count_ = 0;
        seeds_.clear();
        const auto entries = owner["cases"].items();
        if (std::ssize(entries) + std::ssize(lines_) > most_cases)
            return owner["cases"].error(fmt::format("the problem has more than {} cases", most_cases),
                                        "put several tests into one input");
        for (const Yaml& entry : entries) read_entry(entry, settings);
        if (entries.empty())
            (owner["cases"] ? owner["cases"] : owner)
                .error("there are no cases", "add one, such as 'cases: [{input: \"1 2\"}]'");
    }

private:
    std::shared_ptr<const input::Description> describe(const std::vector<Yaml>& wheres) const {
        if (input_)
            return std::make_shared<const input::Description>(input::parse_description(input_, wheres));
        wheres.back().error("'where' needs an 'input:' description", "describe the input at the top level");
        return nullptr;
    }

    void read_entry(const Yaml& entry, const std::shared_ptr<const CaseSettings>& inherited) {
        const std::array<std::string_view, 5> kinds{"input", "files", "generator", "random", "exhaustive"};
        if (entry.is_map())
            entry.allow_keys(
                with_settings_keys({"name", "input", "output", "files", "generator", "args", "random",
                                    "exhaustive", "where", "answer", "seed", "weight"}));
        if (std::count_if(kinds.begin(), kinds.end(),
                          [&](std::string_view key) { return bool(entry[key]); }) != 1) {
            entry.error("a case needs exactly one of input, files, generator, random and exhaustive",
                        "write it like '- input: \"1 2\"'");
            return;
        }
        const auto only_with = [&](const char* key, bool allowed, const char* owner) {
            if (!allowed)
                entry[key].error(fmt::format("'{}' belongs with {}", key, owner),
                                 key == std::string_view("args")
                                     ? "arguments for the judged program are 'program_args'"
                                     : "remove it");
        };
        only_with("args", bool(entry["generator"]), "'generator'");
        only_with("answer", bool(entry["random"]), "'random'");
        only_with("seed", bool(entry["random"]), "'random'");
        only_with("output", entry["input"] || entry["generator"], "'input' or 'generator'");

        CaseSource source{.origin = entry.origin(),
                          .settings = read_settings(entry, inherited, problem_.origin.folder),
                          .description = entry["where"] ? describe({where_, entry["where"]}) : description_};
        if (entry["output"]) source.output = with_final_newline(normalize_text(entry["output"].text()));
        if (entry["files"]) return add_files(entry, source);
        if (!source.output && !problem_.reference && !problem_.checking.interactor) {
            entry.error("this case has no output, and the problem has no reference",
                        "add 'reference:' at the top level, or 'output:' here");
        }
        if (entry["random"] || entry["exhaustive"]) return add_generated(entry, source);
        if (entry["generator"]) {
            source.kind = Kind::generator;
            source.generator = {.name = entry["generator"].text(),
                                .path = existing_path(entry["generator"], problem_.origin.folder)};
            source.generator_args = entry["args"].words();
        }
        source.input = with_final_newline(normalize_text(entry["input"].text()));
        source.names = {name_case(entry, entry["name"].text())};
        group_->cases.push_back(std::move(source));
    }

    /// An unnamed case is numbered by its place in the group.
    std::string name_case(const Yaml& entry, std::string name) {
        ++count_;
        if (name.empty()) name = fmt::format("{:02}", count_);
        if (!is_usable_name(name))
            entry.error(fmt::format("'{}' cannot be a case's name", name),
                        "it becomes a file name: start it with a letter or digit");
        if (!group_->name.empty()) name = group_->name + "/" + name;
        const auto [first, is_new] = lines_.emplace(name, entry.line());
        if (!is_new)
            entry.error(fmt::format("duplicate case name '{}'", name),
                        fmt::format("it is also on line {}; give one of them another 'name'", first->second));
        return name;
    }

    std::string name_among(const Yaml& entry, size_t index, size_t total) {
        const std::string name = entry["name"].text();
        return name_case(entry, name.empty() || total == 1 ? name : fmt::format("{}-{:02}", name, index + 1));
    }

    void add_files(const Yaml& entry, CaseSource source) {
        source.kind = Kind::file;
        if (entry["files"].one_or_many().empty())
            entry.error("'files' names nothing", "write it like data/*.in");
        for (const Yaml& pattern : entry["files"].one_or_many()) {
            const std::string text = pattern.text();
            const fs::path literal = problem_.origin.folder / text;
            auto inputs = fs::is_regular_file(literal) ? std::vector{literal}
                                                       : expand_pattern(problem_.origin.folder, text);
            std::erase_if(inputs, [&](const fs::path& path) {
                return !fs::is_regular_file(path) ||
                       (inputs.size() > 1 && is_one_of(extension_of(path), ".ans .out"));
            });
            if (inputs.empty())
                pattern.error(fmt::format("'{}' matches no file", text),
                              "patterns are relative to this file's folder");
            const fs::path fixed_part =
                (problem_.origin.folder /
                 text.substr(0, inputs == std::vector{literal} ? text.size() : text.find_first_of("*?[{")))
                    .parent_path();
            for (const auto& input : inputs) {
                const std::string own = input.lexically_relative(fixed_part).replace_extension();
                const std::string given = entry["name"].text();
                source.names = {name_case(entry, given.empty()        ? own
                                                 : inputs.size() == 1 ? given
                                                                      : given + "/" + own)};
                source.input_file = input;
                source.output_file = answer_beside(input);
                if (source.output_file.empty() && !problem_.reference && !problem_.checking.interactor) {
                    pattern.error(fmt::format("{} has no answer, and the problem has no reference",
                                              input.filename().string()),
                                  "put a .ans or .out file beside it, or add 'reference:'");
                }
                group_->cases.push_back(source);
            }
        }
    }

    void add_generated(const Yaml& entry, CaseSource source) {
        if (!input_)
            return entry.error("this case needs an 'input:' description",
                               "describe the input at the top level, or use a generator");
        if (entry["exhaustive"]) {
            if (!entry["exhaustive"].boolean(true))
                entry.error("'exhaustive' can only be true", "remove the case instead");
            if (entry.has_errors()) return;
            const auto inputs = input::list_all(*source.description, entry.origin());
            source.generated = true;
            for (size_t i = 0; i < inputs.size(); ++i) {
                source.input = inputs[i];
                source.names = {name_among(entry, i, inputs.size())};
                group_->cases.push_back(source);
            }
            return;
        }
        source.kind = Kind::random;
        source.generated = true;
        const auto count = static_cast<size_t>(
            entry["random"].integer(1, std::max<int64_t>(1, most_cases - std::ssize(lines_)), 1));
        for (size_t i = 0; i < count; ++i) source.names.push_back(name_among(entry, i, count));
        if (const Yaml answer = entry["answer"]) {
            if (answer.is_map()) answer.allow_keys({"not"});
            source.filter = {(answer.is_map() ? answer.required("not") : answer).texts(), answer.is_map()};
        }
        // The seed leaves out the entry's place and count, so that adding a case changes no other.
        source.seed = group_->name + "/" + entry["name"].text() + "/" + entry["seed"].text() +
                      entry["where"].canonical() + entry["answer"].canonical();
        source.seed += std::to_string(seeds_[source.seed]++);
        group_->cases.push_back(std::move(source));
    }

    Yaml input_;
    const Problem& problem_;
    std::map<std::string, int> lines_;
    // Of the current group:
    Group* group_ = nullptr;
    Yaml where_;
    std::shared_ptr<const input::Description> description_;
    size_t count_ = 0;
    std::map<std::string, int> seeds_;
};

Group read_group_heading(const Yaml& node, const std::vector<Group>& earlier) {
    node.allow_keys(with_settings_keys({"name", "points", "scoring", "where", "depends", "cases"}));
    Group group{.name = node.required("name").text("?"),
                .points = node["points"].points().value_or(0),
                .scoring = static_cast<Scoring>(node["scoring"].choice({"all", "each", "best"}))};
    if (!is_usable_name(group.name))
        node.error(fmt::format("'{}' cannot be a group's name", group.name),
                   "it becomes a folder name: start it with a letter or digit");
    std::vector<std::string_view> names;
    for (const Group& other : earlier) names.push_back(other.name);
    if (std::count(names.begin(), names.end(), group.name) > 0)
        node.error(fmt::format("duplicate group name '{}'", group.name), "rename one of them");
    for (const Yaml& needed : node["depends"].one_or_many()) {
        const auto found = std::find(names.begin(), names.end(), needed.text());
        if (found == names.end())
            needed.error(fmt::format("no earlier group is called '{}'", needed.text()),
                         suggest(needed.text(), names));
        else
            group.depends.push_back(static_cast<size_t>(found - names.begin()));
    }
    return group;
}

/// Groups that state no points share what is left of 100. Visible ones count as samples, and get none.
void share_unstated_points(const std::vector<Yaml>& nodes, std::vector<Group>& groups) {
    const bool all_visible =
        std::all_of(nodes.begin(), nodes.end(), [](const Yaml& node) { return node["visible"].boolean(); });
    Exact left = 100;
    std::vector<Group*> sharing;
    for (size_t i = 0; i < nodes.size(); ++i) {
        left = left - groups[i].points;
        if (!nodes[i]["points"] && (all_visible || !nodes[i]["visible"].boolean()))
            sharing.push_back(&groups[i]);
    }
    for (Group* group : sharing) group->points = std::max(left, Exact()) / std::ssize(sharing);
}

}  // namespace

std::vector<std::string_view> with_settings_keys(std::vector<std::string_view> more) {
    more.insert(more.end(), {"limits", "compare", "visible", "program_args", "extra_files", "checker_args",
                             "validator_args"});
    return more;
}

std::shared_ptr<const CaseSettings> read_settings(const Yaml& node,
                                                  const std::shared_ptr<const CaseSettings>& inherited,
                                                  const fs::path& folder) {
    const auto keys = with_settings_keys({"weight"});
    if (std::none_of(keys.begin(), keys.end(), [&](std::string_view key) { return bool(node[key]); }))
        return inherited;
    auto settings = std::make_shared<CaseSettings>(*inherited);
    read_limits(node["limits"], settings->limits);
    if (node["compare"]) settings->comparison = read_comparison(node["compare"]);
    settings->visible = node["visible"].boolean(settings->visible);
    settings->weight = node["weight"].points().value_or(1);
    if (node["program_args"]) settings->program_args = node["program_args"].words();
    if (node["checker_args"]) settings->checker_args = node["checker_args"].words();
    if (node["validator_args"]) settings->validator_args[""] = node["validator_args"].words();
    for (const Yaml& path : node["extra_files"].one_or_many()) {
        for (auto& file : files_at(existing_path(path, folder)))
            settings->extra_files.push_back(std::move(file));
    }
    return settings;
}

std::vector<Group> read_groups(const Yaml& root, const Problem& problem) {
    CasesReader reader(root, problem);
    std::vector<Group> groups;
    if (!root["groups"]) {
        reader.read_cases(root, groups.emplace_back(Group{.points = 100, .scoring = Scoring::each}),
                          problem.defaults);
        return groups;
    }
    root["cases"].error("a problem has either 'groups' or 'cases'", "move these cases into a group");
    const auto nodes = root["groups"].items();
    if (nodes.empty()) root["groups"].error("there are no cases", "add a group with a name and cases");
    for (const Yaml& node : nodes) {
        groups.push_back(read_group_heading(node, groups));
        reader.read_cases(node, groups.back(), read_settings(node, problem.defaults, problem.origin.folder));
    }
    share_unstated_points(nodes, groups);
    return groups;
}

}  // namespace judge
