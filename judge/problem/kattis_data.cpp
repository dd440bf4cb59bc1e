// The data/ folder of a Kattis package: its tree of cases, and how that is scored.
#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/kattis.hpp"

namespace judge {
namespace {

/// How a legacy group is graded. Its subgroups inherit each part.
struct Grader {
    std::string mode = "sum";
    bool breaks = true;
    Exact accept_score = 1;
    std::optional<Exact> most{};
    bool ignores_sample = false;
    bool forgives = false;  ///< It may be accepted although a case is not.
};

struct Node {
    std::string name;
    fs::path folder;
    Yaml config{};
    Grader grader{};
    std::optional<CaseSource> test{};  ///< If it is a case and not a folder.
    std::vector<Node> children{};

    void collect(std::vector<CaseSource>& cases) const {
        if (test) cases.push_back(*test);
        for (const Node& child : children) child.collect(cases);
    }
    bool any_below(const std::function<bool(const Node&)>& holds) const {
        return std::any_of(children.begin(), children.end(),
                           [&](const Node& child) { return holds(child) || child.any_below(holds); });
    }
};

Grader read_grader(const Yaml& config, Grader grader) {
    if (config["grading"].text("default") != "default") refuse(config["grading"], "a custom grader");
    if (config["reject_score"].points().value_or(0) != 0)
        refuse(config["reject_score"], "a score for rejected cases");
    if (config["on_reject"]) grader.breaks = config["on_reject"].choice({"break", "continue"}) == 0;
    grader.accept_score = config["accept_score"].points().value_or(grader.accept_score);
    if (const auto range = config["range"].words(); !range.empty()) grader.most = Exact::parse(range.back());
    if (config["grader_flags"]) grader = {"sum", grader.breaks, grader.accept_score, grader.most};
    for (const auto& flag : config["grader_flags"].words()) {
        if (is_one_of(flag, "sum avg min max")) grader.mode = flag;
        grader.ignores_sample = grader.ignores_sample || flag == "ignore_sample";
        grader.forgives = grader.forgives || flag == "always_accept" || flag == "accept_if_any_accepted";
    }
    // The drafts between the two versions had it so.
    if (const Yaml draft = config["scoring"]) {
        grader = {draft["aggregation"].text("sum"), false,
                  draft["score"].points().value_or(grader.accept_score)};
    }
    return grader;
}

class DataReader {
public:
    DataReader(const KattisPackage& package, std::vector<std::string> arguments, Problem& problem)
        : package_(package), arguments_(std::move(arguments)), problem_(problem) {}

    void read() {
        CaseSettings settings = *problem_.defaults;
        set_validator_arguments({}, settings);
        problem_.defaults = std::make_shared<const CaseSettings>(std::move(settings));
        Node root = read_folder(package_.folder / "data", "", problem_.defaults, {}, 0);
        std::vector<Node> judged;
        for (Node& child : root.children) {
            if (child.name == "sample" || child.name == "secret")
                judged.push_back(std::move(child));
            else
                add_validator_tests(child);
        }
        root.children = std::move(judged);
        if (!package_.is_scored)
            add_group(root, 100, Scoring::all, {});
        else if (package_.is_legacy || uses_legacy_keys_)
            add_graded(root, {});
        else
            add_scored(root);
    }

private:
    void set_validator_arguments(const Yaml& node, CaseSettings& settings) const {
        std::vector<std::string> words = arguments_;
        for (auto& word : (node.is_map() ? node["flags"] : node).words()) words.push_back(std::move(word));
        if (problem_.checking.checker || problem_.checking.interactor)
            return void(settings.checker_args = std::move(words));
        Comparison& comparison = settings.comparison = {.ignore_case = true, .exact_long_integers = false};
        for (size_t i = 0; i < words.size(); ++i) {
            const std::string& word = words[i];
            const auto number = i + 1 < words.size() ? parse_real(words[i + 1]) : std::nullopt;
            if (word == "case_sensitive") {
                comparison.ignore_case = false;
            } else if (word == "space_change_sensitive") {
                comparison.mode = Comparison::Mode::exact;
            } else if (number &&
                       is_one_of(word, "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
                if (word != "float_relative_tolerance") comparison.absolute = number;
                if (word != "float_absolute_tolerance") comparison.relative = number;
                ++i;
            } else {
                package_.diagnostics.push_back(
                    {node ? node.origin().file : (package_.folder / "problem.yaml").string(), node.line(),
                     fmt::format("the default output validator cannot take '{}' here", word),
                     "it takes case_sensitive, space_change_sensitive and float_tolerance X"});
            }
        }
    }

    std::shared_ptr<const CaseSettings> configure(const Yaml& config,
                                                  std::shared_ptr<const CaseSettings> inherited) {
        if (!config) return inherited;
        config.allow_keys({"on_reject",
                           "grading",
                           "grader_flags",
                           "accept_score",
                           "reject_score",
                           "range",
                           "scoring",
                           "max_score",
                           "score_aggregation",
                           "require_pass",
                           "args",
                           "input_validator_flags",
                           "input_validator_args",
                           "output_validator_flags",
                           "output_validator_args",
                           "input_visualizer_args",
                           "output_visualizer_args",
                           "static_validation_score",
                           "static_validator_args",
                           "full_feedback",
                           "hint",
                           "description"});
        refuse(config["static_validation_score"], "static validation");
        for (const char* key : {"on_reject", "grader_flags", "accept_score", "scoring"})
            uses_legacy_keys_ = uses_legacy_keys_ || config[key];
        CaseSettings settings = *inherited;
        if (config["args"]) settings.program_args = config["args"].words();
        settings.visible = config["full_feedback"].boolean(settings.visible);
        for (const std::string suffix : {"flags", "args"}) {
            if (const Yaml node = config["output_validator_" + suffix])
                set_validator_arguments(node, settings);
            const Yaml node = config["input_validator_" + suffix];
            if (!node) continue;
            settings.validator_args.clear();
            if (!node.is_map()) {
                settings.validator_args[""] = node.words();
            } else if (suffix == "flags" && node["name"]) {
                settings.validator_args[fs::path(node["name"].text()).stem()] = node["flags"].words();
            } else {
                for (const auto& [name, words] : node.entries())
                    settings.validator_args[fs::path(name.text()).stem()] = words.words();
            }
        }
        return std::make_shared<const CaseSettings>(std::move(settings));
    }

    CaseSource read_case(const fs::path& input, const std::string& name,
                         std::shared_ptr<const CaseSettings> settings) {
        const auto beside = [&](const char* extension) {
            return fs::path(input).replace_extension(extension);
        };
        settings = configure(package_.yaml(beside(".yaml")), std::move(settings));
        if (fs::is_directory(beside(".files"))) {
            CaseSettings own = *settings;
            for (auto& file : files_at(beside(".files"))) own.extra_files.push_back(std::move(file));
            settings = std::make_shared<const CaseSettings>(std::move(own));
        }
        if (!fs::is_regular_file(beside(".ans")) &&
            (name.starts_with("sample/") || name.starts_with("secret/") || contains(name, "valid_output/")))
            package_.diagnostics.push_back(
                {input, 0, "this input has no answer", "put a .ans file beside it"});
        return file_case(name, input, beside(".ans"), std::move(settings));
    }

    Node read_folder(const fs::path& folder, const std::string& name,
                     std::shared_ptr<const CaseSettings> settings, const Grader& grader, int depth) {
        constexpr int deepest = 16;
        Node node{name, folder,
                  package_.yaml(folder / (fs::exists(folder / "test_group.yaml") ? "test_group.yaml"
                                                                                 : "testdata.yaml"))};
        if (depth > deepest)
            throw UserError(
                Diagnostics{{folder, 0, fmt::format("folders are nested more than {} deep", deepest),
                             "look for a link that leads in a circle"}});
        if (name == "sample") {
            CaseSettings shown = *settings;
            shown.visible = true;
            settings = std::make_shared<const CaseSettings>(std::move(shown));
        }
        settings = configure(node.config, std::move(settings));
        node.grader = package_.is_scored ? read_grader(node.config, grader) : grader;
        const std::string prefix = name.empty() ? "" : name + "/";
        for (const auto& path : KattisPackage::entries(folder)) {
            if (path.extension() == ".in") {
                const std::string own = prefix + path.stem().string();
                node.children.push_back({own, folder, {}, node.grader, read_case(path, own, settings)});
            } else if (path.extension() != ".files" && fs::is_directory(path)) {
                Node child =
                    read_folder(path, prefix + path.filename().string(), settings, node.grader, depth + 1);
                if (!child.children.empty()) node.children.push_back(std::move(child));
            }
        }
        std::stable_sort(node.children.begin(), node.children.end(),
                         [](const Node& a, const Node& b) { return a.name < b.name; });
        return node;
    }

    void add_validator_tests(const Node& node) {
        const std::array<std::string_view, 3> names{"invalid_input", "invalid_output", "valid_output"};
        const auto* kind = std::find_if(names.begin(), names.end(),
                                        [&](std::string_view name) { return node.name.starts_with(name); });
        if (kind == names.end())
            return problem_.origin.notes.push_back(
                fmt::format("data/{} is neither sample nor secret, and is not judged", node.name));
        std::vector<CaseSource> cases;
        node.collect(cases);
        for (const CaseSource& source : cases)
            problem_.validation.tests.push_back({static_cast<ValidatorTest::Kind>(kind - names.begin()),
                                                 source,
                                                 fs::path(source.input_file).replace_extension(".out")});
    }

    void add_group(const Node& node, const Exact& points, Scoring scoring, std::vector<size_t> depends) {
        node.collect(
            problem_.groups.emplace_back(Group{node.name, points, scoring, std::move(depends)}).cases);
    }

    void refuse_scoring(const Node& node, const std::string& what) const {
        package_.diagnostics.push_back({node.config ? node.config.origin().file : node.folder.string(), 0,
                                        what + " is not supported",
                                        "state the most that each group can score, and sum the groups"});
    }

    /// Legacy scoring, as a flat list of groups.
    void add_graded(const Node& node, std::vector<size_t> depends) {
        const Grader& grader = node.grader;
        const bool has_subgroups = node.any_below([](const Node& child) { return !child.test; });
        const bool ignores_sample = grader.ignores_sample && node.name.empty();
        const bool is_sum = grader.mode == "sum" || ignores_sample;
        if (package_.validator_scores && !grader.most && (!has_subgroups || !is_sum))
            return refuse_scoring(node, "a score with no upper bound in 'range'");
        const Exact each = package_.validator_scores ? grader.most.value_or(0) : grader.accept_score;
        if (node.test) return add_group(node, each, Scoring::all, depends);
        if (is_sum && !has_subgroups) {
            add_group(node, package_.validator_scores ? each : each * std::ssize(node.children),
                      package_.validator_scores ? Scoring::pooled : Scoring::each, depends);
            problem_.groups.back().stops_at_failure = grader.breaks;
            return;
        }
        if (!is_sum) {
            const auto differs = [&](const Node& child) {
                return child.grader.mode != grader.mode || child.grader.accept_score != grader.accept_score;
            };
            if (node.any_below(differs) || (grader.mode != "min" && has_subgroups))
                return refuse_scoring(node, fmt::format("the grader flag {} over such groups", grader.mode));
            if (grader.mode == "avg" && grader.breaks && node.children.size() > 1)
                return refuse_scoring(node, "the grader flag avg with 'on_reject: break'");
            add_group(node, each,
                      grader.mode == "min"   ? Scoring::all
                      : grader.mode == "max" ? Scoring::best
                                             : Scoring::each,
                      depends);
            problem_.groups.back().stops_at_failure = grader.breaks && grader.mode == "max";
            return;
        }
        for (const Node& child : node.children) {
            const size_t first = problem_.groups.size();
            add_graded(child, depends);
            for (size_t i = first; i < problem_.groups.size(); ++i) {
                if (child.name == "sample" && ignores_sample) problem_.groups[i].points = 0;
            }
            if (!grader.breaks || (child.grader.forgives && !child.test && !child.name.starts_with("sample")))
                continue;
            depends.clear();
            for (size_t i = first; i < problem_.groups.size(); ++i) depends.push_back(i);
        }
    }

    std::vector<size_t> required_groups(const Yaml& names, std::vector<size_t> depends) const {
        for (const Yaml& name : names.one_or_many()) {
            const auto& groups = problem_.groups;
            const auto found = std::find_if(groups.begin(), groups.end(),
                                            [&](const Group& group) { return group.name == name.text(); });
            if (found != groups.end())
                depends.push_back(static_cast<size_t>(found - groups.begin()));
            else if (name.text() != "sample")
                name.error(fmt::format("no earlier group is called '{}'", name.text()),
                           "name it from data/, as in secret/group1");
        }
        return depends;
    }

    void add_bounded(const Node& node, const char* usual_score, const char* usual_aggregation,
                     const std::vector<size_t>& depends) {
        const auto points = Exact::parse(node.config["max_score"].text(usual_score));
        if (!points) return refuse_scoring(node, "an unbounded score");
        const std::string aggregation = node.config["score_aggregation"].text(usual_aggregation);
        node.config["score_aggregation"].choice({"pass-fail", "sum", "min"});
        add_group(node, *points, aggregation == "sum" ? Scoring::each : Scoring::all,
                  required_groups(node.config["require_pass"], depends));
    }

    /// The scoring of version 2025-09.
    void add_scored(const Node& root) {
        for (const Node& node : root.children) {
            const std::string aggregation = node.config["score_aggregation"].text("sum");
            const bool has_groups = node.any_below([](const Node& child) {
                return fs::exists(child.folder / "test_group.yaml") && !child.test;
            });
            if (node.name == "sample") {
                add_group(node, 0, Scoring::all, {});
            } else if (!has_groups || aggregation == "pass-fail") {
                add_bounded(node, "100", "sum", {});
            } else if (aggregation != "sum") {
                refuse_scoring(node, "the aggregation " + aggregation + " over groups");
            } else {
                const auto depends = required_groups(node.config["require_pass"], {});
                for (const Node& group : node.children) add_bounded(group, "unbounded", "pass-fail", depends);
            }
        }
    }

    const KattisPackage& package_;
    std::vector<std::string> arguments_;
    Problem& problem_;
    bool uses_legacy_keys_ = false;
};

}  // namespace

void read_kattis_data(const KattisPackage& package, const std::vector<std::string>& arguments,
                      Problem& problem) {
    DataReader(package, arguments, problem).read();
}

}  // namespace judge
