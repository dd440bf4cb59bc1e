// The scoring of Kattis packages of version 2025-09.
#include <fmt/format.h>

#include "problem/kattis_data.hpp"

namespace judge {
namespace {

/// What the format assumes where a test_group.yaml says nothing.
struct UsualScoring {
    std::string_view max_score;
    std::string_view aggregation;
};

constexpr UsualScoring usual_for_secret{.max_score = "100", .aggregation = "sum"};
constexpr UsualScoring usual_for_a_group{.max_score = "unbounded", .aggregation = "pass-fail"};

/// `depends`, and the groups that the node's `require_pass` names.
std::vector<size_t> with_required_groups(const KattisNode& node, const std::vector<Group>& earlier,
                                         std::vector<size_t> depends) {
    for (const Yaml& required : node.config["require_pass"].one_or_many()) {
        const std::string name = required.text();
        if (const auto place = place_of_group(earlier, name)) {
            depends.push_back(*place);
        } else if (name != "sample") {  // A package may require its samples, and have none.
            required.error(fmt::format("no earlier group is called '{}'", name),
                           "name it from data/, as in secret/group1");
        }
    }
    return depends;
}

void add_scored_group(const KattisPackage& package, const KattisNode& node, const UsualScoring& usual,
                      const std::vector<size_t>& depends, std::vector<Group>& groups) {
    const auto points = Exact::parse(node.config["max_score"].text(usual.max_score));
    if (!points) {
        node.refuse_scoring(package, "an unbounded score");
        return;
    }
    const Yaml aggregation = node.config["score_aggregation"];
    aggregation.choice({"pass-fail", "sum", "min"});  // Reports any other.
    const Scoring scoring = aggregation.text(usual.aggregation) == "sum" ? Scoring::each : Scoring::all;
    groups.push_back(node.as_group(*points, scoring, with_required_groups(node, groups, depends)));
}

/// A folder with no test_group.yaml only keeps cases tidy.
bool is_test_group(const KattisNode& node) {
    return !node.test && fs::exists(node.folder / "test_group.yaml");
}

void add_secret_groups(const KattisPackage& package, const KattisNode& secret, std::vector<Group>& groups) {
    const std::string aggregation = secret.config["score_aggregation"].text(usual_for_secret.aggregation);
    if (aggregation == "pass-fail" || !secret.any_below(is_test_group)) {
        add_scored_group(package, secret, usual_for_secret, {}, groups);
        return;
    }
    if (aggregation != "sum") {
        secret.refuse_scoring(package, "the aggregation " + aggregation + " over groups");
        return;
    }
    const auto depends = with_required_groups(secret, groups, {});
    for (const KattisNode& child : secret.children)
        add_scored_group(package, child, usual_for_a_group, depends, groups);
}

}  // namespace

std::vector<Group> scored_kattis_groups(const KattisPackage& package, const KattisNode& data) {
    std::vector<Group> groups;
    for (const KattisNode& node : data.children) {
        if (node.name == "sample") {
            groups.push_back(node.as_group(0, Scoring::all, {}));
        } else {
            add_secret_groups(package, node, groups);
        }
    }
    return groups;
}

}  // namespace judge
