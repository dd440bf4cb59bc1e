#pragma once

#include "input/description.hpp"
#include "input/graph.hpp"

namespace judge::input {

/// An input as parsed. A row (the whole input, or one round of a repeat) has a part for each element.
struct Value {
    /// A scalar's value, an array's width, a graph's nodes, or which alternative a row is.
    int64_t number = 0;
    std::vector<int64_t> cells{};
    Edges edges{};
    std::vector<Value> parts{};  ///< Of a repeat: its rows.
};

struct Violation {
    size_t line = 0;
    size_t column = 0;
    std::string message;
};

std::string to_string(const Violation& violation);

/// Which declared bounds some input has reached.
class BoundsReached {
public:
    explicit BoundsReached(const Description& description) : low_(description.slots.size()), high_(low_) {}
    void note(const Element& element, int64_t value, Interval bounds);
    void merge(const BoundsReached& other);
    std::vector<Diagnostic> unreached(const Block& block) const;

private:
    std::vector<bool> low_;
    std::vector<bool> high_;
};

/// Checks text that follows the newline policy. Spaces at the end of a line, and newlines at the end of the
/// text, do not matter; all else is strict. Fills `parsed` and `reached` if they are given.
std::optional<Violation> validate(const Description& description, std::string_view text,
                                  Value* parsed = nullptr, BoundsReached* reached = nullptr);

}  // namespace judge::input
