#include <algorithm>
#include <unordered_set>

#include "input/generate.hpp"
#include "input/validate.hpp"
#include "input/write.hpp"

namespace judge::input {
namespace {

/// Runs through every sequence of choices, like an odometer whose wheels appear as they are needed.
class Odometer final : public Chooser {
public:
    /// Moves to the next sequence. Returns false after the last.
    bool advance() {
        while (!wheels_.empty() && wheels_.back().low == wheels_.back().high) wheels_.pop_back();
        if (!wheels_.empty()) ++wheels_.back().low;
        next_ = 0;
        return !wheels_.empty();
    }

    int64_t scalar(const Element& /*element*/, Interval bounds) override { return turn(bounds); }

    std::vector<int64_t> cells(const Element& element, int64_t rows, int64_t columns,
                               Interval bounds) override {
        std::vector<int64_t> cells;
        for (int64_t left = rows * columns; left > 0; --left) {
            if (element.order != Order::any) {
                const int64_t gap = element.distinct ? 1 : 0;
                cells.push_back(
                    turn({cells.empty() ? bounds.low : cells.back() + gap, bounds.high - gap * (left - 1)}));
            } else if (element.distinct) {
                cells.push_back(nth_unused(turn({bounds.low, bounds.high - std::ssize(cells)}), cells));
            } else {
                cells.push_back(turn(bounds));
            }
        }
        return cells;
    }

    Edges edges(const Element& element, int64_t nodes, int64_t count, Interval weights) override {
        const Layout layout = element.graph.layout;
        Edges edges;
        for (int64_t i = 0; i < count; ++i) {
            Edge& edge = edges.emplace_back();
            edge.from = turn({0, layout == Layout::parents ? i : nodes - 1});
            edge.to = layout == Layout::edges ? turn({0, nodes - 1}) : i + 1;
            edge.weight = turn(layout == Layout::children ? Interval{0, 1} : weights);
        }
        return edges;
    }

    size_t begin_row(const Element& repeat, int64_t /*index*/, int64_t /*attempt*/) override {
        return static_cast<size_t>(turn({0, std::ssize(repeat.alternatives) - 1}));
    }

    bool wants_guidance() const override { return false; }

private:
    int64_t turn(Interval bounds) {
        if (next_ == wheels_.size()) wheels_.push_back(bounds);
        return wheels_[next_++].low;
    }

    static int64_t nth_unused(int64_t value, std::vector<int64_t> used) {
        if (used.size() > 64) throw ExpressionError("there are too many inputs to list");
        std::sort(used.begin(), used.end());
        for (const int64_t other : used) value += other <= value ? 1 : 0;
        return value;
    }

    std::vector<Interval> wheels_;  ///< The current value, and the last.
    size_t next_ = 0;
};

}  // namespace

std::vector<std::string> list_all(const Description& description, const Diagnostic& origin) {
    const auto refuse = [&](std::string message, std::string hint) {
        return UserError(Diagnostics{{origin.file, origin.line, std::move(message), std::move(hint)}});
    };
    std::vector<std::string> inputs;
    std::unordered_set<std::string> seen;
    Odometer odometer;
    int64_t work = 0;
    do {
        const Written written = write_input(description, odometer);
        if (written.text && !validate(description, *written.text) && seen.insert(*written.text).second)
            inputs.push_back(*written.text);
        work += written.work + 10;
        if (inputs.size() > most_listed || work > most_values / 2) {
            throw refuse("there are too many inputs to list; the limit is " + std::to_string(most_listed),
                         "narrow them with 'where', or use 'random'");
        }
    } while (odometer.advance());
    if (inputs.empty()) throw refuse("no input satisfies the description here", "widen 'where'");
    return inputs;
}

}  // namespace judge::input
