#include "input/replay.hpp"

#include <algorithm>
#include <numeric>

#include "input/write.hpp"

namespace judge::input {
namespace {

/// Keeps the order of the values and moves them as little as it can.
void make_distinct(std::vector<int64_t>& cells, Interval bounds) {
    std::vector<size_t> by_value(cells.size());
    std::iota(by_value.begin(), by_value.end(), 0);
    std::stable_sort(by_value.begin(), by_value.end(),
                     [&](size_t a, size_t b) { return cells[a] < cells[b]; });
    Wide least = bounds.low;
    Wide greatest = Wide{bounds.high} - std::ssize(cells) + 1;
    for (const size_t i : by_value) {
        cells[i] = Interval{bounds.clamp(least), bounds.clamp(greatest++)}.clamp(cells[i]);
        least = Wide{cells[i]} + 1;
    }
}

class Replayer final : public Chooser {
public:
    explicit Replayer(const Value& input) : rows_{&input} {}

    int64_t scalar(const Element& element, Interval bounds) override {
        return bounds.clamp(part(element).number);
    }

    std::vector<int64_t> cells(const Element& element, int64_t rows, int64_t columns,
                               Interval bounds) override {
        const Value& old = part(element);
        std::vector<int64_t> cells;
        for (int64_t row = 0; row < rows; ++row) {
            for (int64_t column = 0; column < columns; ++column) {
                const auto index = static_cast<size_t>(row * old.number + column);
                cells.push_back(column < old.number && index < old.cells.size() ? old.cells[index] : 0);
            }
        }
        if (element.distinct) make_distinct(cells, bounds);
        for (int64_t& cell : cells) cell = bounds.clamp(cell);
        return cells;
    }

    Edges edges(const Element& element, int64_t nodes, int64_t count, Interval weights) override {
        Edges edges;
        for (Edge edge : part(element).edges) {
            if (element.domain) edge.weight = weights.clamp(edge.weight);
            if (edge.from < nodes && edge.to < nodes && std::ssize(edges) < count) edges.push_back(edge);
        }
        return edges;
    }

    size_t begin_row(const Element& repeat, int64_t index, int64_t /*attempt*/) override {
        const auto& rows = part(repeat).parts;
        rows_.push_back(index < std::ssize(rows) ? &rows[static_cast<size_t>(index)] : &nothing_);
        return static_cast<size_t>(rows_.back()->number);
    }

    void end_row() override { rows_.pop_back(); }

private:
    const Value& part(const Element& element) const {
        const auto& parts = rows_.back()->parts;
        return element.position < parts.size() ? parts[element.position] : nothing_;
    }

    std::vector<const Value*> rows_;
    Value nothing_;
};

}  // namespace

std::optional<std::string> replay(const Description& description, const Value& input) {
    Replayer replayer(input);
    return write_input(description, replayer).text;
}

}  // namespace judge::input
