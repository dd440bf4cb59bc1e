#include "input/description.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace judge::input {

Interval Domain::interval(const Facts& facts) const {
    if (!symbols.empty()) return {0, std::ssize(symbols) - 1};
    Interval all{std::numeric_limits<int64_t>::min(), std::numeric_limits<int64_t>::max()};
    const Interval representable = all;
    for (const Range& range : ranges) {
        const Wide low = range.low.evaluate(facts);
        const Wide high = range.high.evaluate(facts);
        if (representable.clamp(low) != low || representable.clamp(high) != high) {
            throw ExpressionError(range.text + " does not fit in 64 bits");
        }
        all = {std::max(all.low, static_cast<int64_t>(low)), std::min(all.high, static_cast<int64_t>(high))};
    }
    return all;
}

void Domain::print(int64_t value, std::string& out) const {
    if (!symbols.empty()) {
        out += symbols[static_cast<size_t>(value)];
        return;
    }
    std::array<char, 24> buffer;
    std::string_view digits(buffer.data(),
                            std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr);
    if (places == 0) {
        out += digits;
        return;
    }
    if (value < 0) {
        out += '-';
        digits.remove_prefix(1);
    }
    const auto fraction = static_cast<size_t>(places);
    if (digits.size() <= fraction) out.append(fraction + 1 - digits.size(), '0');
    out += digits;
    out.insert(out.size() - fraction, 1, '.');
}

std::string Domain::show(int64_t value) const {
    std::string text;
    print(value, text);
    return text;
}

int64_t evaluate_count(const Expression& count, const Facts& facts) {
    const Wide value = count.evaluate(facts);
    if (value < 0) throw ExpressionError("the count " + count.text() + " is negative");
    if (value > most_values)
        throw ExpressionError("the count " + count.text() + " is more than " + std::to_string(most_values));
    return static_cast<int64_t>(value);
}

Fact summarize(const std::vector<int64_t>& cells) {
    if (cells.empty()) return {};
    Fact fact{0, cells[0], cells[0]};
    for (const int64_t cell : cells)
        fact = {fact.sum + cell, std::min(fact.least, cell), std::max(fact.greatest, cell)};
    return fact;
}

}  // namespace judge::input
