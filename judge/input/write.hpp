// Prints an input by walking its description. A Chooser supplies the values: at random, in order, or from an
// edited input.
#pragma once

#include "input/description.hpp"
#include "input/graph.hpp"

namespace judge::input {

class Chooser {
public:
    virtual ~Chooser() = default;
    /// Intervals are never empty, and hold enough values for a distinct array.
    virtual int64_t scalar(const Element& element, Interval bounds) = 0;
    /// Row by row. The writer sorts them if need be.
    virtual std::vector<int64_t> cells(const Element& element, int64_t rows, int64_t columns,
                                       Interval bounds) = 0;
    virtual Edges edges(const Element& element, int64_t nodes, int64_t count, Interval weights) = 0;
    /// Returns which alternative the row is.
    virtual size_t begin_row(const Element& repeat, int64_t index, int64_t attempt) = 0;
    virtual void end_row() {}
    /// Whether choosing again after a dead end can give something else.
    virtual bool can_retry() const { return false; }
    /// Whether a value that breaks a condition should move to a near one that does not.
    virtual bool wants_guidance() const { return true; }
    /// Whether a row may take more than an even share of a bounded sum.
    virtual bool is_greedy() const { return true; }
};

struct Written {
    std::optional<std::string> text;
    Diagnostic dead_end;  ///< Why there is no text.
    int64_t work = 0;     ///< Values chosen, kept or not.
};

Written write_input(const Description& description, Chooser& chooser);

}  // namespace judge::input
