// Bounds and conditions such as "2e5", "n*(n-1)/2" and "l <= r and sum(a) < 10^9".
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge::input {

__extension__ using Wide = __int128;

/// What is known of one named value. Decimals are held as whole numbers of their last place.
struct Fact {
    Wide sum = 0;  ///< A single value is its own sum.
    int64_t least = 0;
    int64_t greatest = 0;
};
using Facts = std::vector<Fact>;

class ExpressionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Variable {
    size_t slot = 0;  ///< Its place in Facts.
    int places = 0;
    bool is_list = false;
};

/// Finds a name, or "len(s)". Throws ExpressionError if there is none.
using Scope = std::function<Variable(const std::string&)>;

class Expression {
public:
    Expression() = default;
    /// Computes with at least `places` decimal places; with none, division rounds down.
    /// Throws ExpressionError.
    Expression(std::string_view text, const Scope& scope, int places = 0);

    /// Throws ExpressionError on overflow or division by zero. A comparison gives 0 if it is false.
    Wide evaluate(const Facts& facts) const { return evaluate(nodes_.size() - 1, facts); }
    explicit operator bool() const { return !nodes_.empty(); }
    const std::string& text() const { return text_; }
    int places() const { return places_; }
    /// The slots it reads, in ascending order.
    const std::vector<size_t>& slots() const { return slots_; }
    bool mentions(size_t slot) const;
    bool is_plain_variable() const { return nodes_.size() == 1 && slots_.size() == 1; }

private:
    friend class ExpressionParser;
    enum class Op {
        number,
        sum,
        least,
        greatest,
        add,
        subtract,
        multiply,
        divide,
        remainder,
        power,
        min,
        max,
        less,
        equal,
        both,
        either
    };
    struct Node {
        Op op = Op::number;
        size_t left = 0;  ///< Or the slot.
        size_t right = 0;
        Wide number = 0;  ///< A constant, or the factor that brings a variable to our places.
        int places = 0;
    };
    Wide evaluate(size_t index, const Facts& facts) const;
    Wide apply(Op op, Wide a, Wide b) const;

    std::vector<Node> nodes_;
    std::vector<size_t> slots_;
    std::string text_;
    int places_ = 0;
    Wide one_ = 1;
};

}  // namespace judge::input
