// The text of a graph, in each Layout. The rules of the graph itself are checked elsewhere.
#pragma once

#include "input/items/graph.hpp"
#include "input/reader.hpp"
#include "input/writer.hpp"

namespace judge::input {

/// Requires that every end of an edge is below `nodes`.
void print_edges(const GraphFormat& format, int64_t nodes, const Edges& edges, Writer& writer);

struct EdgesInText {
    Edges edges;
    std::vector<size_t> offsets;  ///< Where each edge is stated.
};

/// Reads a graph of `count` edges. Throws Invalid if a node or a weight is out of range.
EdgesInText read_edges(const GraphFormat& format, int64_t nodes, int64_t count, Reader& reader);

}  // namespace judge::input
