#include "input/write.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"

namespace judge::input {
namespace {

using Kind = Element::Kind;

class InputWriter {
public:
    InputWriter(const Description& description, Chooser& chooser)
        : description_(description), chooser_(chooser), facts_(description.slots.size()) {}

    Written write() {
        if (write_block(description_.block)) return {std::move(out_), {}, work_};
        return {std::nullopt, {failed_->origin.file, failed_->origin.line, reason_}, work_};
    }

private:
    bool fail(const Element& element, std::string reason) {
        failed_ = &element;
        reason_ = std::move(reason);
        return false;
    }

    void separate() {
        if (!out_.empty() && out_.back() != '\n') out_ += ' ';
    }

    bool spend(const Element& element, Wide values) {
        if (work_ + values > most_values)
            return fail(element, fmt::format("the input would have more than {} values", most_values));
        work_ += static_cast<int64_t>(values);
        return true;
    }

    bool fail_for_range(const Element& element, Wide needed) {
        std::vector<std::string> ranges;
        for (const Range& range : element.domain.ranges) {
            const Interval here = Domain{.ranges = {range}}.interval(facts_);
            const bool constant = range.low.slots().empty() && range.high.slots().empty();
            ranges.push_back(constant
                                 ? range.text
                                 : fmt::format("{} (here {}..{})", range.text, element.domain.show(here.low),
                                               element.domain.show(here.high)));
        }
        if (ranges.empty()) ranges.push_back(join(element.domain.symbols, " "));
        return fail(element,
                    fmt::format("{} needs {} in {}", element.name,
                                needed == 1 ? "a value"
                                            : fmt::format("{} distinct values", static_cast<int64_t>(needed)),
                                join(ranges, " and in ")));
    }

    bool write_block(const Block& block) {
        return std::all_of(block.begin(), block.end(), [&](const Element& element) {
            try {
                if (!write_element(element)) return false;
            } catch (const ExpressionError& error) {
                return fail(element, element.name + ": " + error.what());
            }
            if (element.ends_line) out_ += '\n';
            return true;
        });
    }

    bool write_element(const Element& element) {
        switch (element.kind) {
            case Kind::scalar:
                return write_scalar(element);
            case Kind::array:
                return write_array(element);
            case Kind::graph:
                return write_graph(element);
            case Kind::repeat:
                return write_repeat(element);
            case Kind::condition:
                break;
        }
        return element.condition.evaluate(facts_) != 0 || fail(element, "this never holds: " + element.name);
    }

    /// Moves a value to the nearest edge of each condition that it breaks, so that bounds such as
    /// n*m <= 1e6 are met exactly.
    int64_t guided(const Element& element, int64_t value, Interval bounds) {
        for (const Expression& guide : description_.slots[element.slot].guides) {
            const auto holds = [&](Wide trial) {
                facts_[element.slot].sum = bounds.clamp(trial);
                return guide.evaluate(facts_) != 0;
            };
            if (holds(value)) continue;
            for (const Wide anchor :
                 {Wide{value} - 1, Wide{value} + 1, Wide{bounds.low}, Wide{bounds.high}}) {
                if (!holds(anchor)) continue;
                Wide good = bounds.clamp(anchor);
                for (Wide bad = value; good - bad > 1 || bad - good > 1;) {
                    const Wide middle = (good + bad) / 2;
                    (holds(middle) ? good : bad) = middle;
                }
                value = bounds.clamp(good);
                break;
            }
        }
        return value;
    }

    bool write_scalar(const Element& element) {
        const Interval bounds = element.domain.interval(facts_);
        if (!spend(element, 1)) return false;
        if (bounds.empty()) return fail_for_range(element, 1);
        int64_t value = chooser_.scalar(element, bounds);
        if (chooser_.wants_guidance()) value = guided(element, value, bounds);
        facts_[element.slot].sum = value;
        if (element.is_length) return true;
        separate();
        element.domain.print(value, out_);
        return true;
    }

    bool write_array(const Element& element) {
        const int64_t rows = element.rows ? evaluate_count(element.rows, facts_) : 1;
        const int64_t columns = evaluate_count(element.columns, facts_);
        const Interval bounds = element.domain.interval(facts_);
        const Wide needed = element.distinct ? rows * columns : std::min<int64_t>(1, rows * columns);
        if (needed > 0 && bounds.size() < needed) return fail_for_range(element, needed);
        if (!spend(element, rows * std::max<int64_t>(1, columns))) return false;
        auto cells = needed > 0 ? chooser_.cells(element, rows, columns, bounds) : std::vector<int64_t>();
        if (element.order != Order::any) std::sort(cells.begin(), cells.end());
        if (element.order == Order::descending) std::reverse(cells.begin(), cells.end());
        auto cell = cells.begin();
        for (int64_t row = 0; row < rows; ++row) {
            for (int64_t column = 0; column < columns; ++column) {
                if (column == 0 || !element.packed) separate();
                element.domain.print(*cell++, out_);
            }
            if (element.rows) out_ += '\n';
        }
        facts_[element.slot] = summarize(cells);
        return true;
    }

    bool write_graph(const Element& element) {
        const GraphRules& rules = element.graph;
        const int64_t nodes = evaluate_count(element.columns, facts_);
        const int64_t count = evaluate_count(element.rows, facts_);
        const Interval possible = possible_edge_counts(rules, nodes);
        if (possible.clamp(count) != count) {
            return fail(element, fmt::format("such a graph of {} nodes has {} to {} edges, but {} is {}",
                                             nodes, possible.low, possible.high, element.rows.text(), count));
        }
        const Interval weights = element.domain && count > 0 ? element.domain.interval(facts_) : Interval{};
        if (weights.empty()) return fail_for_range(element, 1);
        if (!spend(element, std::max(nodes, 2 * count))) return false;
        const Edges edges = chooser_.edges(element, nodes, count, weights);
        const auto print_node = [&](int64_t node) {
            separate();
            out_ += std::to_string(node + rules.first);
        };
        if (rules.layout == Layout::children) {
            const auto children = children_of(edges, nodes);
            for (size_t i = 0; i < children.size(); ++i) {
                print_node(children[i]);
                if (i % 2 == 1) out_ += '\n';
            }
            return true;
        }
        for (const Edge& edge : edges) {
            print_node(edge.from);
            if (rules.layout == Layout::parents) continue;
            print_node(edge.to);
            if (element.domain) element.domain.print(edge.weight, out_ += ' ');
            out_ += '\n';
        }
        if (rules.layout == Layout::parents) out_ += '\n';
        return true;
    }

    /// Left and right of each node in turn, -1 for none. A child whose place is taken moves down that side.
    static std::vector<int64_t> children_of(const Edges& edges, int64_t nodes) {
        std::vector<int64_t> children(2 * static_cast<size_t>(nodes), -1);
        const auto place_of = [](int64_t node, int64_t side) { return static_cast<size_t>(2 * node + side); };
        Edges displaced;
        for (const Edge& edge : edges) {
            int64_t& child = children[place_of(edge.from, edge.weight)];
            if (child < 0)
                child = edge.to;
            else
                displaced.push_back(edge);
        }
        int64_t steps_left = 20 * nodes;
        for (const Edge& edge : displaced) {
            size_t place = place_of(edge.from, 1 - edge.weight);
            while (children[place] >= 0 && steps_left-- > 0) place = place_of(children[place], edge.weight);
            children[place] = edge.to;
        }
        return children;
    }

    bool write_repeat(const Element& repeat) {
        const int64_t rows = evaluate_count(repeat.rows, facts_);
        std::vector<Wide> remaining;
        for (const SumLimit& sum : repeat.sums) remaining.push_back(sum.limit.evaluate(facts_));
        std::unordered_set<std::string> seen;
        for (int64_t index = 0; index < rows; ++index) {
            for (size_t i = 0; i < remaining.size(); ++i) {
                const Wide later_rows = rows - index - 1;
                facts_[repeat.sums[i].allowance_slot].sum =
                    chooser_.is_greedy() ? remaining[i] - later_rows : remaining[i] / (later_rows + 1);
            }
            if (!spend(repeat, 0) || !write_row(repeat, index, seen)) return false;
            for (size_t i = 0; i < remaining.size(); ++i)
                remaining[i] -= repeat.sums[i].term.evaluate(facts_);
        }
        return true;
    }

    bool write_row(const Element& repeat, int64_t index, std::unordered_set<std::string>& seen) {
        // The last of many distinct rows may take as many draws as there are rows.
        const int64_t attempts = !chooser_.can_retry() ? 1 : repeat.distinct ? 40 + 10 * index : 40;
        const size_t start = out_.size();
        for (int64_t attempt = 0; attempt < attempts; ++attempt) {
            out_.resize(start);
            const int64_t work_before = work_;
            bool written = write_block(repeat.alternatives[chooser_.begin_row(repeat, index, attempt)]);
            chooser_.end_row();
            if (work_ == work_before && !spend(repeat, 1)) return false;
            if (written && repeat.distinct &&
                !seen.emplace(trim(std::string_view(out_).substr(start))).second) {
                written = fail(repeat, "there are fewer distinct rows than " + repeat.rows.text());
            }
            if (written) return true;
            wasted_ += work_ - work_before + 1;
            if (wasted_ > 200'000 + 20 * std::ssize(out_) || work_ >= most_values) break;
        }
        return false;
    }

    const Description& description_;
    Chooser& chooser_;
    Facts facts_;
    std::string out_;
    int64_t work_ = 0;
    int64_t wasted_ = 0;
    const Element* failed_ = nullptr;
    std::string reason_;
};

}  // namespace

Written write_input(const Description& description, Chooser& chooser) {
    return InputWriter(description, chooser).write();
}

}  // namespace judge::input
