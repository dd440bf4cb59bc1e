#include "input/graph.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace judge::input {
namespace {

size_t at(int64_t node) {
    return static_cast<size_t>(node);
}

std::vector<int64_t> identity(int64_t size) {
    std::vector<int64_t> values(at(size));
    std::iota(values.begin(), values.end(), 0);
    return values;
}

class Components {
public:
    explicit Components(int64_t nodes) : leader_(identity(nodes)), count_(nodes) {}
    int64_t find(int64_t node) {
        while (leader_[at(node)] != node) node = leader_[at(node)] = leader_[at(leader_[at(node)])];
        return node;
    }
    /// `into` keeps its leader. Returns false if they were one already.
    bool merge(int64_t node, int64_t into) {
        if (find(node) == find(into)) return false;
        leader_[at(find(node))] = find(into);
        --count_;
        return true;
    }
    int64_t count() const { return count_; }

private:
    std::vector<int64_t> leader_;
    int64_t count_;
};

int64_t edge_key(const Edge& edge, int64_t nodes, bool directed) {
    return directed || edge.from < edge.to ? edge.from * nodes + edge.to : edge.to * nodes + edge.from;
}

/// Every parent has a smaller number than its children.
Edges random_tree(Shape shape, bool binary, int64_t nodes, uint64_t variety, Random& random) {
    enum class Family { uniform, deep, path, star, balanced, caterpillar };
    auto family = static_cast<Family>(variety % 6);
    if (shape == Shape::path) family = Family::path;
    if (shape == Shape::star) family = Family::star;
    Edges edges;
    Edges free_sides{{0, 0, 0}, {0, 0, 1}};
    for (int64_t node = 1; node < nodes; ++node) {
        if (binary) {
            size_t pick = random.index(free_sides.size());
            if (family == Family::path) pick = free_sides.size() - 1 - random.index(2);
            if (family == Family::deep)
                pick = free_sides.size() - 1 - random.index(std::min<size_t>(4, free_sides.size()));
            if (family == Family::balanced) {
                edges.push_back({(node - 1) / 2, node, (node - 1) % 2});
                continue;
            }
            edges.push_back({free_sides[pick].from, node, free_sides[pick].weight});
            free_sides[pick] = free_sides.back();
            free_sides.back() = {node, 0, 0};
            free_sides.push_back({node, 0, 1});
            continue;
        }
        int64_t parent = 0;
        if (family == Family::uniform) parent = random.below(node);
        if (family == Family::deep) parent = random.within({std::max<int64_t>(0, node - 4), node - 1});
        if (family == Family::path) parent = node - 1;
        if (family == Family::balanced) parent = (node - 1) / 2;
        if (family == Family::caterpillar)
            parent = node <= nodes / 2 ? node - 1 : random.below(nodes / 2 + 1);
        edges.push_back({parent, node});
    }
    return edges;
}

/// Adds edges until there are `count`. In an acyclic graph they lead from smaller to larger nodes.
void add_random_edges(const GraphRules& rules, int64_t nodes, int64_t count, Edges& edges, Random& random) {
    const bool both_ways = rules.directed && !rules.acyclic;
    std::unordered_set<int64_t> used;
    if (rules.simple) used.reserve(at(count));
    const auto is_new = [&](const Edge& edge) {
        return !rules.simple || used.insert(edge_key(edge, nodes, both_ways)).second;
    };
    for (const Edge& edge : edges) is_new(edge);

    if (rules.simple && count > possible_edge_counts(rules, nodes).high / 2) {
        // Drawing the last free pairs at random would take too long.
        Edges rest;
        for (int64_t from = 0; from < nodes; ++from) {
            for (int64_t to = both_ways ? 0 : from; to < nodes; ++to) {
                if (from != to && !used.contains(from * nodes + to)) rest.push_back({from, to});
            }
        }
        random.shuffle(rest);
        edges.insert(edges.end(), rest.begin(), rest.begin() + (count - std::ssize(edges)));
    }
    while (std::ssize(edges) < count) {
        Edge edge;
        edge.from = random.below(nodes);
        edge.to = random.below(nodes);
        if (!both_ways && edge.from > edge.to) std::swap(edge.from, edge.to);
        if ((edge.from != edge.to || !(rules.simple || rules.acyclic)) && is_new(edge)) edges.push_back(edge);
    }
}

bool has_directed_cycle(int64_t nodes, Edges edges) {
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.from < b.from; });
    std::vector<int64_t> entering(at(nodes));
    for (const Edge& edge : edges) ++entering[at(edge.to)];
    std::vector<int64_t> freed;
    for (int64_t node = 0; node < nodes; ++node) {
        if (entering[at(node)] == 0) freed.push_back(node);
    }
    for (size_t next = 0; next < freed.size(); ++next) {
        const int64_t node = freed[next];
        auto edge = std::partition_point(edges.begin(), edges.end(),
                                         [&](const Edge& other) { return other.from < node; });
        for (; edge != edges.end() && edge->from == node; ++edge) {
            if (--entering[at(edge->to)] == 0) freed.push_back(edge->to);
        }
    }
    return std::ssize(freed) < nodes;
}

bool has_shape(Shape shape, int64_t nodes, const Edges& edges) {
    if (shape == Shape::random || edges.empty()) return true;
    std::vector<int64_t> degree(at(nodes));
    for (const Edge& edge : edges) {
        ++degree[at(edge.from)];
        ++degree[at(edge.to)];
    }
    const int64_t greatest = *std::max_element(degree.begin(), degree.end());
    if (shape == Shape::binary) return greatest <= 3 && degree[0] <= 2;
    return shape == Shape::path ? greatest <= 2 : greatest == nodes - 1;
}

}  // namespace

Interval possible_edge_counts(const GraphRules& rules, int64_t nodes) {
    if (nodes == 0) return {0, 0};
    Interval counts{rules.connected ? nodes - 1 : 0, most_values};
    if (rules.simple) counts.high = nodes * (nodes - 1) / (rules.directed && !rules.acyclic ? 1 : 2);
    if (rules.acyclic && (!rules.directed || nodes == 1)) counts.high = nodes - 1;
    return counts;
}

Edges random_graph(const GraphRules& rules, int64_t nodes, int64_t count, uint64_t variety, Random& random) {
    Edges edges;
    if (rules.connected || (rules.acyclic && !rules.directed)) {
        edges = random_tree(rules.shape, rules.shape == Shape::binary || rules.layout == Layout::children,
                            nodes, variety, random);
    }
    if (rules.layout == Layout::parents) return edges;
    random.shuffle(edges);
    edges.resize(std::min(edges.size(), at(count)));
    if (!rules.is_tree) {
        add_random_edges(rules, nodes, count, edges, random);
        random.shuffle(edges);
    }

    // Numbers should tell nothing, except that a tree's root stays first.
    auto label = identity(nodes);
    random.shuffle(label);
    if (rules.is_tree) std::swap(label[0], *std::find(label.begin(), label.end(), 0));
    for (Edge& edge : edges) {
        edge = {label[at(edge.from)], label[at(edge.to)], edge.weight};
        if (!rules.directed && rules.layout == Layout::edges && random.one_in(2))
            std::swap(edge.from, edge.to);
    }
    return edges;
}

std::optional<BrokenRule> check_graph(const GraphRules& rules, int64_t nodes, const Edges& edges) {
    Components components(nodes);
    std::unordered_set<int64_t> seen;
    std::vector<bool> has_parent(at(nodes));
    for (size_t i = 0; i < edges.size(); ++i) {
        const Edge& edge = edges[i];
        if (rules.layout != Layout::edges) {
            if (edge.to == 0 || has_parent[at(edge.to)])
                return BrokenRule{i, edge.to == 0 ? "the root is a child" : "a node has two parents"};
            has_parent[at(edge.to)] = true;
        }
        if (rules.simple && edge.from == edge.to) return BrokenRule{i, "an edge joins a node to itself"};
        if (rules.simple && !rules.is_tree && !seen.insert(edge_key(edge, nodes, rules.directed)).second)
            return BrokenRule{i, "an edge is repeated"};
        if (!components.merge(edge.to, edge.from) && rules.acyclic && !rules.directed)
            return BrokenRule{i, "an edge closes a cycle"};
    }
    if (rules.connected && components.count() > 1) return BrokenRule{edges.size(), "it is not connected"};
    if (rules.acyclic && rules.directed && has_directed_cycle(nodes, edges))
        return BrokenRule{edges.size(), "it has a cycle"};
    if (!has_shape(rules.shape, nodes, edges)) {
        return BrokenRule{edges.size(), std::array{"", "it is not a path", "it is not a star",
                                                   "it is not binary"}[static_cast<size_t>(rules.shape)]};
    }
    return std::nullopt;
}

Edges remove_nodes(const GraphRules& rules, const Edges& edges, int64_t nodes, int64_t start, int64_t count,
                   bool contract) {
    const auto is_removed = [&](int64_t node) { return node >= start && node < start + count; };
    Components merged(nodes);
    Edges kept;
    for (const Edge& edge : edges) {
        if (is_removed(merged.find(edge.to))) {
            if (contract) merged.merge(edge.to, edge.from);
        } else if (is_removed(merged.find(edge.from)) && (rules.layout == Layout::edges || edge.from == 0)) {
            if (contract) merged.merge(edge.from, edge.to);
        } else {
            kept.push_back(edge);
        }
    }
    for (Edge& edge : kept) {
        for (int64_t* node : {&edge.from, &edge.to}) {
            *node = merged.find(*node);
            if (*node >= start) *node = std::max(start, *node - count);
        }
    }
    return kept;
}

}  // namespace judge::input
