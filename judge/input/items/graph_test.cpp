#include "input/testing.hpp"

namespace judge::input {
namespace {

std::string graph_with(const std::string& keys) {
    return "[line: {n: 1..9, m: 0..20}, graph: {nodes: n, edges: m, " + keys + "}]";
}

std::string tree_with(const std::string& keys) {
    return "[line: {n: 1..20}, tree: {nodes: n, " + keys + "}]";
}

TEST(Graph, DrawsUnderEveryCombinationOfRules) {
    Texts combinations{""};
    for (const std::string rule : {"directed", "simple", "connected", "acyclic"}) {
        Texts longer;
        for (const std::string& keys : combinations) {
            longer.push_back(keys + rule + ": true, ");
            longer.push_back(keys + rule + ": false, ");
        }
        combinations = longer;
    }
    for (const std::string& keys : combinations) expect_valid_draws(graph_with(keys + "weight: -2..2"));
}

TEST(Graph, NamesTheRuleThatIsBroken) {
    EXPECT_EQ(checked(graph_with("first: 0"), "2 1\n1 2\n"), "2:3 graph: a node is '2', but must be in 0..1");
    EXPECT_EQ(checked(graph_with("name: g"), "2 1\n2 2\n"), "2:1 g: an edge joins a node to itself");
    EXPECT_EQ(checked(graph_with(""), "2 2\n1 2\n2 1\n"), "3:1 graph: an edge is repeated");
    EXPECT_EQ(checked(graph_with("connected: true"), "3 1\n1 2\n"), "2:1 graph: it is not connected");
    EXPECT_EQ(checked(graph_with("acyclic: true"), "3 3\n1 2\n2 3\n1 3\n"),
              "4:1 graph: an edge closes a cycle");
    EXPECT_EQ(checked(graph_with("weight: 1..5"), "2 1\n1 2 6\n"),
              "2:5 weight is 6, but must be at most 5 (1..5)");
}

TEST(Graph, MindsTheDirectionOfEdges) {
    const std::string dag = graph_with("directed: true, acyclic: true");
    EXPECT_EQ(checked(graph_with("directed: true"), "2 2\n1 2\n2 1\n"), "valid");
    EXPECT_EQ(checked(dag, "3 3\n1 2\n2 3\n1 3\n"), "valid");
    EXPECT_EQ(checked(dag, "3 3\n1 2\n2 3\n3 1\n"), "2:1 graph: it has a cycle");
}

TEST(Graph, ExplainsAnImpossibleCount) {
    EXPECT_EQ(dead_end_of("[graph: {nodes: 4, edges: 7, connected: true}]"),
              "such a graph of 4 nodes has 3 to 6 edges, but 7 is 7");
}

TEST(Graph, ShrinksToTheEdgeThatMatters) {
    const std::string input = "5 4\n1 2 3\n2 4 77\n4 5 9\n1 5 2\n";
    const std::string shrunk = shrunk_keeping("77", graph_with("weight: 1..99"), input);
    EXPECT_TRUE(shrunk.ends_with(" 1\n1 2 77\n")) << shrunk;
}

TEST(Tree, DrawsEachShapeInEachLayout) {
    for (const std::string layout : {"edges", "parents", "children"}) {
        for (const std::string shape : {"random", "path", "star", "binary"}) {
            if (layout == "children" && shape == "star") continue;
            expect_valid_draws(tree_with("as: " + layout + ", shape: " + shape));
        }
    }
}

TEST(Tree, ListsAsManyAsThereAre) {
    // 3 labelled trees, with 2 orders of the edges and 2 directions of each.
    EXPECT_EQ(listed(tree_with("as: edges"), "{n: 3}").size(), 3U * 2 * 4);
    EXPECT_EQ(listed(tree_with("as: parents"), "{n: 3}"), (Texts{"3\n1 1\n", "3\n1 2\n"}));
    // 14 binary trees of 4 nodes, with 6 numberings of the nodes below the root.
    EXPECT_EQ(listed(tree_with("as: children"), "{n: 4}").size(), 14U * 6);
}

TEST(Tree, ChecksItsShape) {
    const std::string tree = tree_with("as: parents");
    EXPECT_EQ(checked(tree, "4\n1 1 1\n", "{tree: path}"), "2:1 tree: it is not a path");
    EXPECT_EQ(checked(tree, "4\n1 1 1\n", "{tree: binary}"), "2:1 tree: it is not binary");
    EXPECT_EQ(checked(tree, "4\n1 2 3\n", "{tree: star}"), "2:1 tree: it is not a star");
    EXPECT_EQ(checked(tree, "4\n1 2 2\n", "{tree: star}"), "valid");
}

TEST(Tree, ChecksParentsAndChildren) {
    EXPECT_EQ(checked(tree_with("as: parents"), "3\n1 3\n"), "2:3 tree: a node is '3', but must be in 1..2");
    EXPECT_EQ(checked(tree_with("as: children"), "2\n2 0\n1 0\n"), "3:1 tree: the root is a child");
    EXPECT_EQ(checked(tree_with("as: children"), "3\n2 3\n3 0\n0 0\n"), "3:1 tree: a node has two parents");
}

TEST(Tree, StaysATreeAsItShrinks) {
    EXPECT_EQ(shrunk_keeping("77", tree_with("weight: 1..99"), "4\n1 2 5\n2 3 77\n3 4 6\n"), "2\n1 2 77\n");
}

TEST(Tree, ReportsMistakes) {
    EXPECT_EQ(mistake_in(tree_with("shape: path"), "{tree: star}"), "the tree already has another shape");
    EXPECT_EQ(mistake_in(tree_with("as: children, shape: star")), "a binary tree cannot be a star");
    EXPECT_EQ(mistake_in(tree_with("as: parents, weight: 1")), "only a list of edges has weights");
}

}  // namespace
}  // namespace judge::input
