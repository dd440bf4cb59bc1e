#pragma once

#include "input/description.hpp"
#include "input/random.hpp"

namespace judge::input {

/// Nodes count from 0. In a rooted layout it leads from parent to child, and for `children` the weight is
/// the side: 0 left, 1 right.
struct Edge {
    int64_t from = 0;
    int64_t to = 0;
    int64_t weight = 0;
};
using Edges = std::vector<Edge>;

/// How many edges such a graph can have.
Interval possible_edge_counts(const GraphRules& rules, int64_t nodes);

/// Requires a possible count. Weights are left to the caller. `variety` picks among the families of shapes.
Edges random_graph(const GraphRules& rules, int64_t nodes, int64_t count, uint64_t variety, Random& random);

struct BrokenRule {
    size_t edge;  ///< Where it shows, or the number of edges if only in the whole.
    std::string message;
};

std::optional<BrokenRule> check_graph(const GraphRules& rules, int64_t nodes, const Edges& edges);

/// Removes nodes [start, start + count) and renumbers the rest. With `contract`, a removed node merges into a
/// neighbour, so that a tree stays one.
Edges remove_nodes(const GraphRules& rules, const Edges& edges, int64_t nodes, int64_t start, int64_t count,
                   bool contract);

}  // namespace judge::input
