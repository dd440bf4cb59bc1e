#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <random>
#include <set>
#include <vector>

#include "search/breadth_first.hpp"
#include "search/depth_first.hpp"
#include "search/grid.hpp"

namespace search {
namespace {

constexpr int start = 1;

// Has loops, repeated edges and unreachable nodes.
struct RandomGraph {
    struct Edge {
        int from;
        int to;
        int closes_at;
    };

    explicit RandomGraph(unsigned seed) {
        std::mt19937 random(seed);
        const auto up_to = [&](int last) {
            return 1 + static_cast<int>(random() % static_cast<unsigned>(last));
        };
        nodes.last = up_to(12);
        for (int left = up_to(3 * nodes.last); left > 0; --left) {
            edges.push_back({up_to(nodes.last), up_to(nodes.last), up_to(6)});
        }
    }

    void operator()(int node, auto offer) const { (*this)(node, 0, offer); }
    void operator()(int node, int arrival, auto offer) const {
        for (const Edge& edge : edges) {
            if (edge.from == node && arrival < edge.closes_at) offer(edge.to);
        }
    }

    // Follows every walk, revisits included, and so shares no assumption with the library.
    std::optional<int> naive_arrival(int from, int goal, bool edges_close = false) const {
        std::set<int> positions{from};
        for (int time = 0; time <= nodes.last; ++time) {
            if (positions.contains(goal)) return time;
            std::set<int> next;
            for (const Edge& edge : edges) {
                if (positions.contains(edge.from) && (!edges_close || time + 1 < edge.closes_at))
                    next.insert(edge.to);
            }
            positions = next;
        }
        return std::nullopt;
    }

    bool has_edge(int from, int to) const {
        return std::any_of(edges.begin(), edges.end(),
                           [&](Edge edge) { return edge.from == from && edge.to == to; });
    }

    Interval nodes{start, start};
    std::vector<Edge> edges;
};

template <class Check>
void on_random_graphs(Check check) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        check(RandomGraph(seed));
    }
}

auto is(int goal) {
    return [goal](int node) { return node == goal; };
}

TEST(BreadthFirst, DistancesMatchTheShortestWalks) {
    on_random_graphs([](const RandomGraph& graph) {
        const auto distance = distances(graph.nodes, start, graph);
        graph.nodes.for_each_state([&](int goal) {
            const auto expected = graph.naive_arrival(start, goal);
            EXPECT_EQ(distance[goal], expected.value_or(unreachable));
            EXPECT_EQ(fewest_moves(graph.nodes, start, graph, is(goal)), expected);
            EXPECT_EQ(earliest_arrival(graph.nodes, start, graph, is(goal)),
                      graph.naive_arrival(start, goal, true));
        });
    });
}

TEST(BreadthFirst, PathsAreShortestAndFollowEdges) {
    on_random_graphs([](const RandomGraph& graph) {
        const int goal = graph.nodes.last;
        const auto expected = graph.naive_arrival(start, goal);
        const auto path = shortest_path(graph.nodes, start, graph, is(goal));
        ASSERT_EQ(path.has_value(), expected.has_value());
        if (!path) return;
        ASSERT_EQ(std::ssize(*path) - 1, expected);
        EXPECT_EQ(path->front(), start);
        EXPECT_EQ(path->back(), goal);
        for (auto node = path->begin() + 1; node != path->end(); ++node)
            EXPECT_TRUE(graph.has_edge(node[-1], *node));
    });
}

TEST(BreadthFirst, LayersKeepTheOrderOfOffers) {
    const Interval numbers{1, 7};
    const auto larger_child_first = [&](int node, auto offer) {
        for (const int child : {2 * node + 1, 2 * node}) {
            if (numbers.contains(child)) offer(child);
        }
    };
    std::vector<std::vector<int>> layers;
    for_each_layer(numbers, 1, larger_child_first, [&](const auto& layer, int) { layers.push_back(layer); });
    EXPECT_EQ(layers, (std::vector<std::vector<int>>{{1}, {3, 2}, {7, 6, 5, 4}}));
}

TEST(BreadthFirst, LooksNoFurtherThanTheGoal) {
    const auto count_up = [](int number, auto offer) {
        ASSERT_LT(number, 5);
        offer(number + 1);
    };
    EXPECT_EQ(fewest_moves(Interval{0, 100}, 2, count_up, is(5)), 3);
    EXPECT_EQ(shortest_path(Interval{0, 100}, 2, count_up, is(5)), (std::vector{2, 3, 4, 5}));
}

TEST(DepthFirst, FillsEachReachableStateOnce) {
    on_random_graphs([](const RandomGraph& graph) {
        std::multiset<int> expected;
        graph.nodes.for_each_state([&](int node) {
            if (graph.naive_arrival(start, node)) expected.insert(node);
        });
        std::multiset<int> filled;
        const auto record = [&](int node) { filled.insert(node); };
        FloodFill flood(graph.nodes);
        EXPECT_EQ(flood.fill(start, graph, record), expected.size());
        EXPECT_EQ(flood.fill(start, graph, record), 0U);
        EXPECT_EQ(filled, expected);
    });
}

TEST(DepthFirst, ComponentsMatchPairwiseReachability) {
    on_random_graphs([](RandomGraph graph) {
        const auto is_member = [](int node) { return node % 4 != 2; };
        for (const auto& edge : std::vector(graph.edges))
            graph.edges.push_back({edge.to, edge.from, edge.closes_at});
        RandomGraph members = graph;
        std::erase_if(members.edges, [&](auto edge) { return !is_member(edge.from) || !is_member(edge.to); });

        std::set<int> smallest_nodes;
        graph.nodes.for_each_state([&](int node) {
            int smallest = start;
            while (!members.naive_arrival(node, smallest)) ++smallest;
            if (is_member(node)) smallest_nodes.insert(smallest);
        });
        EXPECT_EQ(count_components(graph.nodes, is_member, graph), smallest_nodes.size());
    });
}

TEST(DepthFirst, FillsACorridorOfAMillionCells) {
    const Grid corridor{1, 1'000'000};
    const auto moves = [&](Cell cell, auto offer) {
        for (const Cell step : side_steps) {
            if (corridor.contains(cell + step)) offer(cell + step);
        }
    };
    EXPECT_EQ(FloodFill(corridor).fill({0, 0}, moves, [](Cell) {}), corridor.size());
}

}  // namespace
}  // namespace search
