#include "input/expression.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::input {
namespace {

constexpr size_t longest_expression = 500;

Wide times(Wide a, Wide b) {
    // Leaves room to add without a check.
    constexpr Wide most = Wide{1} << 116U;
    Wide product = 0;
    if (__builtin_mul_overflow(a, b, &product) || product > most || product < -most)
        throw ExpressionError("a number is too large");
    return product;
}

Wide power_of_ten(int64_t exponent) {
    return exponent <= 0 ? 1 : times(10, power_of_ten(exponent - 1));
}

Wide divide_down(Wide a, Wide b) {
    if (b == 0) throw ExpressionError("division by zero");
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

}  // namespace

/// Recursive descent, one method a level of precedence. Each returns the index of the node it made.
class ExpressionParser {
public:
    ExpressionParser(Expression& expression, const Scope& scope)
        : out_(expression), scope_(scope), rest_(expression.text_) {}

    void parse() {
        disjunction();
        if (!trim(rest_).empty()) fail();
    }

private:
    using Op = Expression::Op;

    [[noreturn]] void fail() const {
        throw ExpressionError(trim(rest_).empty() ? "it ends too soon"
                                                  : "cannot read '" + abbreviate(trim(rest_), 20) + "'");
    }

    bool take(std::string_view symbol) {
        rest_ = trim(rest_);
        const bool is_cut_word =
            is_letter(symbol[0]) && rest_.size() > symbol.size() && is_word_character(rest_[symbol.size()]);
        if (!rest_.starts_with(symbol) || is_cut_word) return false;
        rest_.remove_prefix(symbol.size());
        return true;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol)) fail();
    }

    std::string take_while(bool (*belongs)(char)) {
        std::string text(rest_.begin(), std::find_if_not(rest_.begin(), rest_.end(), belongs));
        rest_.remove_prefix(text.size());
        return text;
    }

    size_t add(const Expression::Node& node) {
        out_.nodes_.push_back(node);
        out_.places_ = std::max(out_.places_, node.places);
        return out_.nodes_.size() - 1;
    }
    size_t add(Op op, size_t left, size_t right) { return add({op, left, right}); }
    size_t zero() { return add({}); }
    size_t negation(size_t node) { return add(Op::equal, node, zero()); }

    size_t disjunction() {
        size_t node = conjunction();
        while (take("or") || take("||")) node = add(Op::either, node, conjunction());
        return node;
    }

    size_t conjunction() {
        const auto operand = [&] {
            bool negated = false;
            while (take("not")) negated = !negated;
            return negated ? negation(comparison()) : comparison();
        };
        size_t node = operand();
        while (take("and") || take("&&")) node = add(Op::both, node, operand());
        return node;
    }

    /// Chains as in a statement: 1 <= l <= r.
    size_t comparison() {
        size_t left = sum();
        size_t chain = left;
        for (bool first = true;; first = false) {
            const std::initializer_list<std::string_view> symbols = {"<=", ">=", "==", "!=", "<", ">", "="};
            const auto* symbol = std::find_if(symbols.begin(), symbols.end(),
                                              [&](std::string_view text) { return take(text); });
            if (symbol == symbols.end()) return chain;
            const size_t right = sum();
            size_t link = *symbol == "<" || *symbol == ">="   ? add(Op::less, left, right)
                          : *symbol == ">" || *symbol == "<=" ? add(Op::less, right, left)
                                                              : add(Op::equal, left, right);
            if (*symbol == "<=" || *symbol == ">=" || *symbol == "!=") link = negation(link);
            chain = first ? link : add(Op::both, chain, link);
            left = right;
            // Both links evaluate a shared operand, so nesting chains would double the work at each level.
            if (!first && ++links_ > 8) throw ExpressionError("too many chained comparisons");
        }
    }

    size_t sum() {
        for (size_t node = product();;) {
            if (take("+"))
                node = add(Op::add, node, product());
            else if (take("-"))
                node = add(Op::subtract, node, product());
            else
                return node;
        }
    }

    size_t product() {
        for (size_t node = signed_power();;) {
            if (take("*"))
                node = add(Op::multiply, node, signed_power());
            else if (take("/"))
                node = add(Op::divide, node, signed_power());
            else if (take("%"))
                node = add(Op::remainder, node, signed_power());
            else
                return node;
        }
    }

    size_t signed_power() {
        if (take("-")) {
            const size_t operand = signed_power();
            return add(Op::subtract, zero(), operand);
        }
        const size_t base = atom();
        return take("^") || take("**") ? add(Op::power, base, signed_power()) : base;
    }

    size_t atom() {
        if (take("(")) {
            const size_t inner = disjunction();
            expect(")");
            return inner;
        }
        if (!rest_.empty() && is_digit(rest_[0])) return number();
        const std::string name = take_while(is_word_character);
        if (name.empty()) fail();
        if (!take("(")) return variable(Op::sum, name, false);
        const size_t result = call(name);
        expect(")");
        return result;
    }

    size_t number() {
        const auto in_number = [](char c) { return is_digit(c) || c == '_'; };
        std::string digits = take_while(in_number);
        std::string fraction;
        if (take(".")) fraction = replace_all(take_while(in_number), "_", "");
        int64_t exponent = -std::ssize(fraction);
        if (rest_.starts_with('e') || rest_.starts_with('E')) {
            rest_.remove_prefix(1);
            const int sign = take("-") ? -1 : 1;
            const auto written = parse_integer(take_while(is_digit));
            if (!written || *written > 30) fail();
            exponent += sign * *written;
        }
        Wide value = 0;
        for (const char digit : replace_all(digits, "_", "") + fraction)
            value = times(value, 10) + (digit - '0');
        return add({.number = times(value, power_of_ten(exponent)),
                    .places = static_cast<int>(std::max<int64_t>(0, -exponent))});
    }

    size_t call(const std::string& function) {
        rest_ = trim(rest_);
        const auto arguments = rest_;
        const std::string name = take_while(is_word_character);
        if (function == "len") return variable(Op::sum, "len(" + name + ")", false);
        if (function == "sum") return variable(Op::sum, name, true);
        const bool extreme = function == "min" || function == "max";
        if (extreme && trim(rest_).starts_with(')'))
            return variable(function == "min" ? Op::least : Op::greatest, name, true);
        if (!extreme && function != "abs")
            throw ExpressionError("unknown function '" + function +
                                  "'; there are abs, min, max, sum and len");
        rest_ = arguments;
        size_t node = disjunction();
        if (!extreme) {
            if (++links_ > 8) throw ExpressionError("too many uses of abs");
            return add(Op::max, node, add(Op::subtract, zero(), node));
        }
        while (take(",")) node = add(function == "min" ? Op::min : Op::max, node, disjunction());
        return node;
    }

    size_t variable(Op op, const std::string& name, bool as_list) {
        const Variable found = scope_(name);
        if (found.is_list != as_list) {
            throw ExpressionError(as_list ? "'" + name + "' is not a list"
                                          : "'" + name + "' is a list; use its sum(), min() or max()");
        }
        out_.slots_.push_back(found.slot);
        return add({.op = op, .left = found.slot, .number = 1, .places = found.places});
    }

    Expression& out_;
    const Scope& scope_;
    std::string_view rest_;
    int links_ = 0;
};

Expression::Expression(std::string_view text, const Scope& scope, int places)
    : text_(trim(text)), places_(places) {
    if (text_.size() > longest_expression)
        throw ExpressionError("it is longer than " + std::to_string(longest_expression) + " characters");
    ExpressionParser(*this, scope).parse();
    one_ = power_of_ten(places_);
    for (Node& node : nodes_) node.number = times(node.number, power_of_ten(places_ - node.places));
    std::sort(slots_.begin(), slots_.end());
}

bool Expression::mentions(size_t slot) const {
    return std::binary_search(slots_.begin(), slots_.end(), slot);
}

Wide Expression::evaluate(size_t index, const Facts& facts) const {
    const Node& node = nodes_[index];
    switch (node.op) {
        case Op::number:
            return node.number;
        case Op::sum:
            return times(facts[node.left].sum, node.number);
        case Op::least:
            return times(facts[node.left].least, node.number);
        case Op::greatest:
            return times(facts[node.left].greatest, node.number);
        case Op::both:
            return evaluate(node.left, facts) != 0 && evaluate(node.right, facts) != 0 ? one_ : 0;
        case Op::either:
            return evaluate(node.left, facts) != 0 || evaluate(node.right, facts) != 0 ? one_ : 0;
        default:
            return apply(node.op, evaluate(node.left, facts), evaluate(node.right, facts));
    }
}

Wide Expression::apply(Op op, Wide a, Wide b) const {
    switch (op) {
        case Op::add:
            return a + b;
        case Op::subtract:
            return a - b;
        case Op::multiply:
            return divide_down(times(a, b), one_);
        case Op::divide:
            return divide_down(times(a, one_), b);
        case Op::remainder:
            return a - divide_down(a, b) * b;
        case Op::min:
            return std::min(a, b);
        case Op::max:
            return std::max(a, b);
        case Op::less:
            return a < b ? one_ : 0;
        case Op::equal:
            return a == b ? one_ : 0;
        default:
            if (b < 0 || b % one_ != 0 || b / one_ > 128)
                throw ExpressionError("an exponent must be a whole number from 0 to 128");
            Wide result = one_;
            for (Wide i = 0; i < b / one_; ++i) result = apply(Op::multiply, result, a);
            return result;
    }
}

}  // namespace judge::input
