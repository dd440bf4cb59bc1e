#include "input/validate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/text.hpp"

namespace judge::input {
namespace {

using Kind = Element::Kind;

struct Invalid {
    size_t offset;
    std::string message;
};

/// Plain notation only: no plus sign, exponent, leading zero or negative zero.
std::optional<int64_t> parse_fixed_point(std::string_view token, int places) {
    const auto digits = token.substr(token.starts_with('-') ? 1 : 0);
    if (digits.empty() || !is_digit(digits[0]) || (digits.size() > 1 && digits[0] == '0' && digits[1] != '.'))
        return std::nullopt;
    std::optional<int64_t> value;
    if (places == 0) {
        value = parse_integer(token);
    } else {
        const size_t point = std::min(token.find('.'), token.size());
        std::string fraction(token.substr(std::min(point + 1, token.size())));
        if (std::ssize(fraction) > places || token.back() == '.') return std::nullopt;
        fraction.resize(static_cast<size_t>(places), '0');
        value = parse_integer(std::string(token.substr(0, point)) + fraction);
    }
    return value == 0 && token[0] == '-' ? std::nullopt : value;
}

class InputReader {
public:
    InputReader(const Description& description, std::string_view text, BoundsReached* reached)
        : text_(text), facts_(description.slots.size()), reached_(reached) {}

    void read_all(const Block& block, Value* parsed) {
        read_block(block, parsed);
        const size_t extra = text_.find_first_not_of(" \t\n", position_);
        if (extra != std::string_view::npos)
            throw Invalid{extra, "the input should end here, but goes on with " + quoted(token_at(extra))};
    }

private:
    /// Which value is being read. It is put into words only after a mistake.
    struct Label {
        std::string_view name;
        int64_t index = -1;
        int64_t width = 0;  ///< Of a table.
        std::string text() const {
            if (index < 0) return std::string(name);
            return width > 0 ? fmt::format("{}[{}][{}]", name, index / width + 1, index % width + 1)
                             : fmt::format("{}[{}]", name, index + 1);
        }
    };

    static std::string quoted(std::string_view token) {
        return "'" + printable_line(abbreviate(token, 40)) + "'";
    }

    std::string_view token_at(size_t start) const {
        size_t end = start;
        while (end < text_.size() && text_[end] != ' ' && text_[end] != '\n' && text_[end] != '\t') ++end;
        return text_.substr(start, end - start);
    }

    size_t next_token_start() const {
        return position_ + (mid_line_ && position_ < text_.size() && text_[position_] == ' ' ? 1 : 0);
    }

    std::string_view take_token(const Label& label) {
        token_start_ = next_token_start();
        const auto token = token_at(token_start_);
        if (token.empty()) {
            const size_t next = text_.find_first_not_of(" \t", token_start_);
            const char* found = next == std::string_view::npos ? "the end of the input"
                                : text_[next] == '\n'          ? "the end of the line"
                                                               : "an extra space or a tab";
            throw Invalid{token_start_, fmt::format("expected {}, found {}", label.text(), found)};
        }
        position_ = token_start_ + token.size();
        mid_line_ = true;
        return token;
    }

    void end_line() {
        position_ = std::min(text_.find_first_not_of(" \t", position_), text_.size());
        if (position_ < text_.size() && text_[position_++] != '\n') {
            throw Invalid{position_ - 1,
                          "the line should end here, but goes on with " + quoted(token_at(position_ - 1))};
        }
        mid_line_ = false;
    }

    [[noreturn]] void out_of_range(const Domain& domain, const Label& label, int64_t value) const {
        const auto broken = std::find_if(domain.ranges.begin(), domain.ranges.end(), [&](const Range& range) {
            return value < range.low.evaluate(facts_) || value > range.high.evaluate(facts_);
        });
        const bool below = value < broken->low.evaluate(facts_);
        const Expression& bound = below ? broken->low : broken->high;
        const std::string number = domain.show(static_cast<int64_t>(bound.evaluate(facts_)));
        throw Invalid{
            token_start_,
            fmt::format("{} is {}, but must be at {} {}{} ({}{})", label.text(), domain.show(value),
                        below ? "least" : "most", bound.text(), bound.slots().empty() ? "" : " = " + number,
                        broken == domain.ranges.begin() ? "" : "where ", broken->text)};
    }

    int64_t check_number(const Element& element, const Label& label, int64_t value, Interval bounds) const {
        if (value < bounds.low || value > bounds.high) out_of_range(element.domain, label, value);
        if (reached_ != nullptr) reached_->note(element, value, bounds);
        return value;
    }

    int64_t to_value(const Element& element, const Label& label, std::string_view token,
                     Interval bounds) const {
        const Domain& domain = element.domain;
        if (!domain.symbols.empty()) {
            const auto found = std::find(domain.symbols.begin(), domain.symbols.end(), token);
            if (found != domain.symbols.end()) return found - domain.symbols.begin();
            throw Invalid{token_start_,
                          fmt::format("{} is {}, but must be one of {}", label.text(), quoted(token),
                                      abbreviate(join(domain.symbols, element.packed ? "" : ", "), 100))};
        }
        if (const auto value = parse_fixed_point(token, domain.places))
            return check_number(element, label, *value, bounds);
        throw Invalid{
            token_start_,
            fmt::format("{} is {}, but must be {} in {}, written plainly", label.text(), quoted(token),
                        domain.places == 0
                            ? "a whole number"
                            : fmt::format("a number of at most {} decimal places", domain.places),
                        domain.ranges[0].text)};
    }

    void read_block(const Block& block, Value* row) {
        if (row != nullptr) row->parts.assign(block.size(), {});
        for (const Element& element : block) {
            Value unused;
            Value& value = row != nullptr ? row->parts[element.position] : unused;
            try {
                if (element.kind == Kind::scalar) read_scalar(element, value);
                if (element.kind == Kind::array) read_array(element, value);
                if (element.kind == Kind::graph) read_graph(element, value);
                if (element.kind == Kind::repeat) read_repeat(element, row != nullptr ? &value : nullptr);
                if (element.kind == Kind::condition && element.condition.evaluate(facts_) == 0) {
                    throw Invalid{token_start_, "this does not hold: " + element.name};
                }
            } catch (const ExpressionError& error) {
                throw Invalid{position_, element.name + ": " + error.what()};
            }
            if (element.ends_line) end_line();
        }
    }

    void read_scalar(const Element& element, Value& value) {
        const Label label{element.name};
        const Interval bounds = element.domain.interval(facts_);
        if (element.is_length) {
            token_start_ = next_token_start();
            value.number = check_number(element, label, std::ssize(token_at(token_start_)), bounds);
        } else {
            value.number = to_value(element, label, take_token(label), bounds);
        }
        facts_[element.slot].sum = value.number;
    }

    void read_array(const Element& element, Value& value) {
        const int64_t rows = element.rows ? evaluate_count(element.rows, facts_) : 1;
        const int64_t columns = value.number = evaluate_count(element.columns, facts_);
        const Interval bounds = element.domain.interval(facts_);
        std::unordered_set<int64_t> seen;
        Label label{element.name, 0, element.rows ? columns : 0};
        for (int64_t row = 0; row < rows; ++row) {
            const auto word = element.packed && columns > 0 ? take_token({element.name}) : std::string_view();
            const size_t word_start = token_start_;
            if (element.packed && std::ssize(word) != columns) {
                throw Invalid{word_start, fmt::format("{} has {} here, but must have {} = {}", element.name,
                                                      count_of(word.size(), "character"),
                                                      element.columns.text(), columns)};
            }
            for (size_t column = 0; column < static_cast<size_t>(columns); ++column, ++label.index) {
                token_start_ = word_start + column;
                const int64_t cell = to_value(
                    element, label, element.packed ? word.substr(column, 1) : take_token(label), bounds);
                if (element.distinct && !seen.insert(cell).second) {
                    throw Invalid{token_start_, fmt::format("{} is {} again, but the values must be distinct",
                                                            label.text(), element.domain.show(cell))};
                }
                if (label.index > 0 && element.order != Order::any &&
                    (element.order == Order::ascending ? cell < value.cells.back()
                                                       : cell > value.cells.back())) {
                    throw Invalid{token_start_, fmt::format("{} is {}, but the values must be sorted",
                                                            label.text(), element.domain.show(cell))};
                }
                value.cells.push_back(cell);
            }
            if (element.rows) end_line();
        }
        facts_[element.slot] = summarize(value.cells);
    }

    /// Returns the node counted from 0.
    int64_t read_node(const Element& element, Interval allowed) {
        const auto token = take_token({"a node"});
        const auto node = parse_fixed_point(token, 0);
        const int64_t first = element.graph.first;
        if (node && *node >= allowed.low + first && *node <= allowed.high + first) return *node - first;
        throw Invalid{token_start_, fmt::format("{}: a node is {}, but must be in {}..{}", element.name,
                                                quoted(token), allowed.low + first, allowed.high + first)};
    }

    void read_graph(const Element& element, Value& value) {
        const int64_t nodes = value.number = evaluate_count(element.columns, facts_);
        const int64_t count = evaluate_count(element.rows, facts_);
        const Layout layout = element.graph.layout;
        std::vector<size_t> offsets;
        const auto add = [&](Edge edge, size_t offset) {
            value.edges.push_back(edge);
            offsets.push_back(offset);
        };
        const size_t start = position_;
        for (int64_t i = 0; i < (layout == Layout::children ? nodes : count); ++i) {
            if (layout == Layout::parents) {
                const int64_t parent = read_node(element, {0, i});
                add({parent, i + 1}, token_start_);
                continue;
            }
            const size_t line_start = position_;
            const Interval allowed{layout == Layout::children ? -1 : 0, nodes - 1};
            const int64_t a = read_node(element, allowed);
            const int64_t b = read_node(element, allowed);
            if (layout == Layout::edges) {
                add({a, b,
                     element.domain ? to_value(element, {"weight"}, take_token({"weight"}),
                                               element.domain.interval(facts_))
                                    : 0},
                    line_start);
            } else {
                if (a >= 0) add({i, a, 0}, line_start);
                if (b >= 0) add({i, b, 1}, line_start);
            }
            end_line();
        }
        if (layout == Layout::parents) end_line();
        offsets.push_back(start);
        if (const auto broken = check_graph(element.graph, nodes, value.edges))
            throw Invalid{offsets[broken->edge], element.name + ": " + broken->message};
    }

    /// The first alternative that fits wins. If none does, the one that got furthest explains why.
    void read_row(const Element& repeat, Value* row) {
        const size_t start = position_;
        const bool was_mid_line = mid_line_;
        std::optional<Invalid> furthest;
        for (size_t i = 0; i < repeat.alternatives.size(); ++i) {
            position_ = start;
            mid_line_ = was_mid_line;
            if (i + 1 < repeat.alternatives.size() && starts_otherwise(repeat.alternatives[i])) continue;
            try {
                if (row != nullptr) row->number = static_cast<int64_t>(i);
                return read_block(repeat.alternatives[i], row);
            } catch (Invalid& invalid) {
                if (!furthest || invalid.offset > furthest->offset) furthest = std::move(invalid);
                // Nested kinds that start alike could take exponential time.
                if (++second_tries_ > 100 * text_.size() + 1000) break;
            }
        }
        throw furthest.value_or(Invalid{start, "no kind of line fits"});
    }

    /// Spares an exception for each line of another kind.
    bool starts_otherwise(const Block& block) const {
        const Element& first = block.front();
        if (first.kind != Kind::scalar || first.is_length) return false;
        const auto token = token_at(next_token_start());
        const auto& symbols = first.domain.symbols;
        if (!symbols.empty()) return std::find(symbols.begin(), symbols.end(), token) == symbols.end();
        const auto value = parse_fixed_point(token, first.domain.places);
        return !value || first.domain.interval(facts_).clamp(*value) != *value;
    }

    void read_repeat(const Element& repeat, Value* value) {
        const int64_t rows = evaluate_count(repeat.rows, facts_);
        for (const SumLimit& sum : repeat.sums) facts_[sum.allowance_slot].sum = sum.limit.evaluate(facts_);
        std::unordered_set<std::string_view> seen;
        for (int64_t i = 0; i < rows; ++i) {
            const size_t start = position_;
            read_row(repeat, value != nullptr ? &value->parts.emplace_back() : nullptr);
            if (position_ == start && ++empty_rows_ > 1000) throw Invalid{start, "the input ends too soon"};
            for (const SumLimit& sum : repeat.sums)
                facts_[sum.allowance_slot].sum -= sum.term.evaluate(facts_);
            const auto row = trim(text_.substr(start, position_ - start));
            if (repeat.distinct && !seen.insert(row).second)
                throw Invalid{start, quoted(row) + " is here again, but these must be distinct"};
        }
    }

    std::string_view text_;
    Facts facts_;
    BoundsReached* reached_;
    size_t position_ = 0;
    size_t token_start_ = 0;
    bool mid_line_ = false;
    size_t second_tries_ = 0;
    size_t empty_rows_ = 0;
};

}  // namespace

std::string to_string(const Violation& violation) {
    return fmt::format("line {}, column {}: {}", violation.line, violation.column, violation.message);
}

std::optional<Violation> validate(const Description& description, std::string_view text, Value* parsed,
                                  BoundsReached* reached) {
    try {
        InputReader(description, text, reached).read_all(description.block, parsed);
        return std::nullopt;
    } catch (const Invalid& invalid) {
        const auto before = text.substr(0, invalid.offset);
        return Violation{static_cast<size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
                         before.size() - (before.rfind('\n') + 1) + 1, invalid.message};
    }
}

void BoundsReached::note(const Element& element, int64_t value, Interval bounds) {
    if (value == bounds.low) low_[element.slot] = true;
    if (value == bounds.high) high_[element.slot] = true;
}

void BoundsReached::merge(const BoundsReached& other) {
    for (size_t slot = 0; slot < low_.size(); ++slot) {
        if (other.low_[slot]) low_[slot] = true;
        if (other.high_[slot]) high_[slot] = true;
    }
}

std::vector<Diagnostic> BoundsReached::unreached(const Block& block) const {
    std::vector<Diagnostic> found;
    for (const Element& element : block) {
        for (const Block& inner : element.alternatives) {
            const auto below = unreached(inner);
            found.insert(found.end(), below.begin(), below.end());
        }
        if (element.domain.ranges.empty()) continue;
        const Range& range = element.domain.ranges[0];
        for (const bool low : {true, false}) {
            if ((low ? low_ : high_)[element.slot]) continue;
            const std::string name = element.kind == Kind::graph ? "weight" : element.name;
            const std::string& bound = (low ? range.low : range.high).text();
            found.push_back({element.origin.file, element.origin.line,
                             fmt::format("no case has {} = {}, the {} bound of {}", name, bound,
                                         low ? "lower" : "upper", range.text),
                             fmt::format("add {{random: 1, where: {{{}: {}}}}}", name, bound)});
        }
    }
    return found;
}

}  // namespace judge::input
