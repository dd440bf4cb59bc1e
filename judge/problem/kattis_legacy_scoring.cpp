// The graders of legacy Kattis packages, as a flat list of groups.
#include <fmt/format.h>

#include "base/text.hpp"
#include "problem/kattis_data.hpp"
#include "problem/spelling.hpp"

namespace judge {
namespace {

using GraderMode = KattisGrader::Mode;

constexpr Spellings<GraderMode, 4> grader_modes{{
    {"sum", GraderMode::sum},
    {"avg", GraderMode::avg},
    {"min", GraderMode::min},
    {"max", GraderMode::max},
}};

/// Flags that a folder states replace all that it inherits.
void read_grader_flags(const Yaml& node, KattisGrader& grader) {
    grader.mode = GraderMode::sum;
    grader.ignores_sample = false;
    grader.forgives = false;
    for (const auto& flag : node.words()) {
        for (const auto& [word, mode] : grader_modes) {
            if (flag == word) grader.mode = mode;
        }
        if (flag == "ignore_sample") grader.ignores_sample = true;
        if (is_one_of(flag, "always_accept accept_if_any_accepted")) grader.forgives = true;
    }
}

/// The drafts between the two versions had `scoring: {aggregation, score}`.
KattisGrader read_draft_grader(const Yaml& node, const Exact& inherited_score) {
    const Yaml aggregation = node["aggregation"];
    const bool is_all_or_nothing = aggregation.text() == "pass-fail";
    const GraderMode chosen = is_all_or_nothing ? GraderMode::min : read_spelt(aggregation, grader_modes);
    return {.mode = chosen,
            .stops_at_failure = false,
            .accept_score = node["score"].points().value_or(inherited_score)};
}

Scoring scoring_of_grader(GraderMode mode) {
    if (mode == GraderMode::min) return Scoring::all;
    if (mode == GraderMode::max) return Scoring::best;
    return Scoring::each;
}

bool has_subgroups(const KattisNode& node) {
    return node.any_below([](const KattisNode& child) { return !child.test; });
}

/// Only data/ itself can leave the samples out.
bool leaves_samples_out(const KattisNode& node) {
    return node.grader.ignores_sample && node.name.empty();
}

/// Whether a failed case below it makes its parent see it as rejected.
bool passes_failure_up(const KattisNode& node) {
    return !node.grader.forgives || node.test || node.name.starts_with("sample");
}

class LegacyFlattener {
public:
    explicit LegacyFlattener(const KattisPackage& package) : package_(package) {}

    std::vector<Group> flatten(const KattisNode& data) {
        add(data, {});
        return std::move(groups_);
    }

private:
    void add(const KattisNode& node, const std::vector<size_t>& depends) {
        const bool is_sum = node.grader.mode == GraderMode::sum || leaves_samples_out(node);
        const bool becomes_several_groups = is_sum && has_subgroups(node);
        const bool is_unbounded = package_.type.validator_scores && !node.grader.most_score;
        if (becomes_several_groups) {
            add_children(node, depends);
        } else if (is_unbounded) {
            node.refuse_scoring(package_, "a score with no upper bound in 'range'");
        } else if (node.test) {
            groups_.push_back(node.as_group(best_score_of_a_case(node), Scoring::all, depends));
        } else if (is_sum) {
            add_summed_cases(node, depends);
        } else {
            add_unsummed(node, depends);
        }
    }

    Exact best_score_of_a_case(const KattisNode& node) const {
        return package_.type.validator_scores ? node.grader.most_score.value_or(0) : node.grader.accept_score;
    }

    void add_summed_cases(const KattisNode& node, const std::vector<size_t>& depends) {
        const Exact best = best_score_of_a_case(node);
        if (package_.type.validator_scores) {
            groups_.push_back(node.as_group(best, Scoring::pooled, depends));
        } else {
            groups_.push_back(node.as_group(best * std::ssize(node.children), Scoring::each, depends));
        }
        groups_.back().stops_at_failure = node.grader.stops_at_failure;
    }

    /// All below the node become one group, which is right only if the nesting makes no difference.
    void add_unsummed(const KattisNode& node, const std::vector<size_t>& depends) {
        const KattisGrader& grader = node.grader;
        const auto is_graded_otherwise = [&](const KattisNode& child) {
            return child.grader.mode != grader.mode || child.grader.accept_score != grader.accept_score;
        };
        const bool nesting_matters = grader.mode != GraderMode::min && has_subgroups(node);
        if (nesting_matters || node.any_below(is_graded_otherwise)) {
            const auto flag = spelling_of(grader.mode, grader_modes);
            node.refuse_scoring(package_, fmt::format("the grader flag {} over such groups", flag));
            return;
        }
        if (grader.mode == GraderMode::avg && grader.stops_at_failure && node.children.size() > 1) {
            node.refuse_scoring(package_, "the grader flag avg with 'on_reject: break'");
            return;
        }
        groups_.push_back(node.as_group(best_score_of_a_case(node), scoring_of_grader(grader.mode), depends));
        groups_.back().stops_at_failure = grader.stops_at_failure && grader.mode == GraderMode::max;
    }

    /// Where the node stops at a failure, each child depends on the groups of the one before.
    void add_children(const KattisNode& node, std::vector<size_t> depends) {
        for (const KattisNode& child : node.children) {
            const size_t first = groups_.size();
            add(child, depends);
            const bool is_worthless = child.name == "sample" && leaves_samples_out(node);
            std::vector<size_t> added;
            for (size_t place = first; place < groups_.size(); ++place) {
                if (is_worthless) groups_[place].points = 0;
                added.push_back(place);
            }
            if (node.grader.stops_at_failure && passes_failure_up(child)) depends = std::move(added);
        }
    }

    const KattisPackage& package_;
    std::vector<Group> groups_;
};

}  // namespace

KattisGrader read_kattis_grader(const Yaml& config, const KattisGrader& inherited) {
    if (config["grading"].text("default") != "default") refuse(config["grading"], "a custom grader");
    if (config["reject_score"].points().value_or(0) != 0) {
        refuse(config["reject_score"], "a score for rejected cases");
    }
    constexpr Spellings<bool, 2> stops_on_reject{{{"break", true}, {"continue", false}}};
    KattisGrader grader = inherited;
    if (config["on_reject"]) grader.stops_at_failure = read_spelt(config["on_reject"], stops_on_reject);
    grader.accept_score = config["accept_score"].points().value_or(grader.accept_score);
    const auto range = config["range"].words();
    if (!range.empty()) grader.most_score = Exact::parse(range.back());
    if (config["grader_flags"]) read_grader_flags(config["grader_flags"], grader);
    if (config["scoring"]) return read_draft_grader(config["scoring"], grader.accept_score);
    return grader;
}

std::vector<Group> legacy_kattis_groups(const KattisPackage& package, const KattisNode& data) {
    return LegacyFlattener(package).flatten(data);
}

}  // namespace judge
