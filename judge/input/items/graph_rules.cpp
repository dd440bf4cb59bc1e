#include "input/items/graph_rules.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace judge::input {
namespace {

/// Disjoint sets of nodes, each known by its leader.
class Components {
public:
    explicit Components(int64_t nodes) : leaders_(all_nodes(nodes)), count_(nodes) {}

    int64_t count() const { return count_; }

    int64_t find(int64_t node) {
        while (leader(node) != node) {
            leader(node) = leader(leader(node));
            node = leader(node);
        }
        return node;
    }

    /// `into` keeps its leader. Returns false if they were one already.
    bool merge(int64_t node, int64_t into) {
        const int64_t old_leader = find(node);
        const int64_t new_leader = find(into);
        if (old_leader == new_leader) return false;
        leader(old_leader) = new_leader;
        --count_;
        return true;
    }

private:
    int64_t& leader(int64_t node) { return leaders_[index_of(node)]; }

    std::vector<int64_t> leaders_;
    int64_t count_;
};

/// Takes away nodes that no edge enters, for as long as there are any. Only a cycle can be left.
bool has_directed_cycle(int64_t nodes, Edges edges) {
    std::ranges::sort(edges, [](const Edge& a, const Edge& b) { return a.from < b.from; });
    std::vector<int64_t> entering(index_of(nodes));
    for (const Edge& edge : edges) ++entering[index_of(edge.to)];
    std::vector<int64_t> freed;
    for (int64_t node = 0; node < nodes; ++node) {
        if (entering[index_of(node)] == 0) freed.push_back(node);
    }
    for (size_t next = 0; next < freed.size(); ++next) {
        const int64_t node = freed[next];
        auto edge = std::ranges::lower_bound(edges, node, {}, &Edge::from);
        for (; edge != edges.end() && edge->from == node; ++edge) {
            if (--entering[index_of(edge->to)] == 0) freed.push_back(edge->to);
        }
    }
    return std::ssize(freed) < nodes;
}

/// Requires a tree. Returns the complaint, if there is one.
std::optional<std::string> check_shape(Shape shape, int64_t nodes, const Edges& edges) {
    if (shape == Shape::random || edges.empty()) return std::nullopt;
    std::vector<int64_t> degrees(index_of(nodes));
    for (const Edge& edge : edges) {
        ++degrees[index_of(edge.from)];
        ++degrees[index_of(edge.to)];
    }
    const int64_t greatest = std::ranges::max(degrees);
    // A node may have a parent and two children, but the root has no parent.
    const bool is_binary = greatest <= 3 && degrees.front() <= 2;
    if (shape == Shape::binary && !is_binary) return "it is not binary";
    if (shape == Shape::path && greatest > 2) return "it is not a path";
    if (shape == Shape::star && greatest != nodes - 1) return "it is not a star";
    return std::nullopt;
}

/// Checks the rules that one edge can break, given those before it. Merges the ends of each.
std::optional<BrokenRule> check_edges(const GraphRules& rules, int64_t nodes, const Edges& edges,
                                      Components& components) {
    const bool is_rooted = rules.layout != Layout::edges;
    // In a tree, a repeated edge shows as a cycle.
    const bool looks_for_repeats = rules.simple && !rules.is_tree;
    std::unordered_set<int64_t> seen;
    std::vector<bool> has_parent(index_of(nodes));
    for (size_t i = 0; i < edges.size(); ++i) {
        const Edge& edge = edges[i];
        if (is_rooted) {
            if (edge.to == 0) return BrokenRule{i, "the root is a child"};
            if (has_parent[index_of(edge.to)]) return BrokenRule{i, "a node has two parents"};
            has_parent[index_of(edge.to)] = true;
        }
        if (rules.simple && edge.from == edge.to) return BrokenRule{i, "an edge joins a node to itself"};
        if (looks_for_repeats && !seen.insert(edge_key(edge, nodes, rules.directed)).second) {
            return BrokenRule{i, "an edge is repeated"};
        }
        const bool were_joined = !components.merge(edge.to, edge.from);
        if (were_joined && rules.is_forest()) return BrokenRule{i, "an edge closes a cycle"};
    }
    return std::nullopt;
}

}  // namespace

std::vector<int64_t> all_nodes(int64_t nodes) {
    std::vector<int64_t> all(index_of(nodes));
    std::iota(all.begin(), all.end(), 0);
    return all;
}

int64_t edge_key(const Edge& edge, int64_t nodes, bool directed) {
    if (directed || edge.from < edge.to) return edge.from * nodes + edge.to;
    return edge.to * nodes + edge.from;
}

Interval possible_edge_counts(const GraphRules& rules, int64_t nodes) {
    if (nodes == 0) return {0, 0};
    const int64_t of_a_tree = nodes - 1;
    const int64_t ordered_pairs = nodes * (nodes - 1);
    Interval counts{rules.connected ? of_a_tree : 0, most_values};
    if (rules.simple) counts.high = rules.allows_both_ways() ? ordered_pairs : ordered_pairs / 2;
    if (rules.is_forest()) counts.high = of_a_tree;
    // Any edge would be a loop, which is a cycle.
    if (rules.acyclic && nodes == 1) counts.high = 0;
    return counts;
}

std::optional<BrokenRule> check_graph(const GraphRules& rules, int64_t nodes, const Edges& edges) {
    Components components(nodes);
    if (auto broken = check_edges(rules, nodes, edges, components)) return broken;
    const size_t whole = edges.size();
    if (rules.connected && components.count() > 1) return BrokenRule{whole, "it is not connected"};
    if (rules.acyclic && rules.directed && has_directed_cycle(nodes, edges)) {
        return BrokenRule{whole, "it has a cycle"};
    }
    if (const auto complaint = check_shape(rules.shape, nodes, edges)) return BrokenRule{whole, *complaint};
    return std::nullopt;
}

Edges remove_nodes(const GraphRules& rules, const Edges& edges, int64_t nodes, const Cut& cut) {
    const bool contracts = cut.renumber || rules.is_tree;
    Components merged(nodes);
    Edges kept;
    for (const Edge& edge : edges) {
        // In a rooted layout a node merges into its parent. Only the root, which has none, merges into a
        // child.
        const bool may_merge_forwards = rules.layout == Layout::edges || edge.from == 0;
        if (cut.covers(merged.find(edge.to))) {
            if (contracts) merged.merge(edge.to, edge.from);
        } else if (may_merge_forwards && cut.covers(merged.find(edge.from))) {
            if (contracts) merged.merge(edge.from, edge.to);
        } else {
            kept.push_back(edge);
        }
    }
    const auto renumbered = [&](int64_t node) {
        const int64_t leader = merged.find(node);
        return leader < cut.start ? leader : std::max(cut.start, leader - cut.count);
    };
    for (Edge& edge : kept) {
        edge.from = renumbered(edge.from);
        edge.to = renumbered(edge.to);
    }
    return kept;
}

}  // namespace judge::input
