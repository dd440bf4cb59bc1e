// The data/ folder of a Kattis package. It is read as a tree, which either version's scoring then flattens
// into groups; a tree that no list of groups scores alike is refused.
#pragma once

#include "problem/kattis.hpp"

namespace judge {

/// How a legacy group is graded. Its subgroups inherit each part.
struct KattisGrader {
    enum class Mode { sum, avg, min, max };
    Mode mode = Mode::sum;
    bool stops_at_failure = true;
    Exact accept_score = 1;
    std::optional<Exact> most_score{};
    bool ignores_sample = false;
    bool forgives = false;  ///< It may be accepted although a case is not.
};

/// A folder or a case.
struct KattisNode {
    std::string name;  ///< Its path from data/, with no extension.
    fs::path folder;   ///< For a case, the one that holds it.
    Yaml config{};     ///< A folder's test_group.yaml or testdata.yaml.
    KattisGrader grader{};
    std::optional<CaseSource> test{};  ///< Only if it is a case.
    std::vector<KattisNode> children{};

    /// Those at or below it, in order.
    std::vector<CaseSource> cases() const;
    bool any_below(const std::function<bool(const KattisNode&)>& holds) const;
    /// All its cases as one group.
    Group as_group(const Exact& points, Scoring scoring, std::vector<size_t> depends) const;
    /// Reports a way of scoring it.
    void refuse_scoring(const KattisPackage& package, const std::string& what) const;
};

/// Gives the package's flags, and then those of `node`, to the problem's output validator. If it has none,
/// they set the comparison. `node` may be absent.
void apply_validator_flags(const KattisPackage& package, const Checking& checking, const Yaml& node,
                           CaseSettings& settings);

/// `settings`, changed by the YAML file of a folder or a case.
CaseSettings read_kattis_settings(const KattisPackage& package, const Checking& checking, const Yaml& config,
                                  CaseSettings settings);

/// `inherited`, changed by a folder's YAML file.
KattisGrader read_kattis_grader(const Yaml& config, const KattisGrader& inherited);

/// By the graders of the legacy version. `data` has no children but sample and secret.
std::vector<Group> legacy_kattis_groups(const KattisPackage& package, const KattisNode& data);

/// By the scoring of version 2025-09. `data` is as above.
std::vector<Group> scored_kattis_groups(const KattisPackage& package, const KattisNode& data);

}  // namespace judge
