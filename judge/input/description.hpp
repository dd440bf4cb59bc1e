// The shape of a problem's input, from which inputs are generated, validated and shrunk.
#pragma once

#include <optional>

#include "base/error.hpp"
#include "base/yaml.hpp"
#include "input/expression.hpp"

namespace judge::input {

/// The most values in one input.
inline constexpr int64_t most_values = 20'000'000;

struct Range {
    Expression low;
    Expression high;
    std::string text;
};

struct Interval {
    int64_t low = 0;
    int64_t high = 0;
    bool empty() const { return low > high; }
    Wide size() const { return Wide{high} - low + 1; }
    int64_t clamp(Wide value) const {
        return value < low ? low : value > high ? high : static_cast<int64_t>(value);
    }
};

/// What one value may be. Every value is an integer underneath: a decimal counts its last place, and a
/// symbol (a word or a character) is its position in `symbols`.
struct Domain {
    std::vector<Range> ranges{};  ///< The declared one, then those of `where`. All hold.
    int places = 0;
    std::vector<std::string> symbols{};
    std::vector<int64_t> weights{};

    explicit operator bool() const { return !ranges.empty() || !symbols.empty(); }
    /// Throws ExpressionError.
    Interval interval(const Facts& facts) const;
    void print(int64_t value, std::string& out) const;
    std::string show(int64_t value) const;
};

enum class Order { any, ascending, descending };
enum class Shape { random, path, star, binary };
enum class Layout { edges, parents, children };

struct GraphRules {
    bool is_tree = false;
    Shape shape = Shape::random;
    Layout layout = Layout::edges;
    bool directed = false;
    bool simple = true;
    bool connected = false;
    bool acyclic = false;
    int64_t first = 1;  ///< The number of the first node.
};

/// A term whose total over the rows of a repeat is bounded.
struct SumLimit {
    Expression term;
    Expression limit;
    size_t allowance_slot = 0;  ///< Holds what the current row may still use.
};

struct Element;
using Block = std::vector<Element>;

struct Element {
    enum class Kind { scalar, array, graph, repeat, condition };
    Kind kind = Kind::scalar;
    std::string name{};  ///< Of a condition: how to word it.
    Diagnostic origin{};
    size_t slot = 0;
    size_t position = 0;  ///< In its block.
    bool ends_line = false;
    Domain domain{};  ///< Of a graph: the weights, if any.

    bool is_length = false;  ///< A scalar that is not printed: the length of the string after it.

    /// Rows of a grid, matrix or repeat, or edges of a graph. A list or string has none: it is part of a
    /// line.
    Expression rows{};
    Expression columns{};  ///< Or nodes of a graph.
    bool packed = false;   ///< No spaces between cells.
    bool distinct = false;
    Order order = Order::any;
    GraphRules graph{};
    std::vector<Block> alternatives{};  ///< What a row of a repeat may be.
    std::vector<SumLimit> sums{};
    Expression condition{};
};

struct SlotRole {
    bool is_size = false;       ///< It decides how much input follows.
    bool counts_tests = false;  ///< It counts rows that share a bounded sum.
    /// Conditions that can be tested once it has a value. They steer generation away from dead ends.
    std::vector<Expression> guides{};
};

struct Description {
    Block block;
    std::vector<SlotRole> slots;
    std::string identity;  ///< Equal for descriptions that were written alike.
};

/// Reads `input:`, narrowed by each `where:`. Mistakes go to the nodes' diagnostics; after one, the result
/// must not be used.
Description parse_description(const Yaml& input, const std::vector<Yaml>& wheres = {});

/// A count from an expression. Throws ExpressionError if it is negative or beyond most_values.
int64_t evaluate_count(const Expression& count, const Facts& facts);

Fact summarize(const std::vector<int64_t>& cells);

}  // namespace judge::input
