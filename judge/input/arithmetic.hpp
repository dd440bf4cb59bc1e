// The arithmetic of expressions. It never overflows: a result that is too large is an ExpressionError.
#pragma once

#include <stdexcept>

#include "input/interval.hpp"

namespace judge::input {

/// An expression cannot be read, or has no value. Whoever catches it knows which item to blame.
class ExpressionError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws ExpressionError well before 128 bits are full, so that results can be added without a check.
inline Wide checked_product(Wide a, Wide b) {
    constexpr Wide most = Wide{1} << 116U;
    Wide product = 0;
    const bool overflows = __builtin_mul_overflow(a, b, &product);
    if (overflows || product > most || product < -most) throw ExpressionError("a number is too large");
    return product;
}

/// 1 if the exponent is negative. Throws ExpressionError.
inline Wide power_of_ten(int64_t exponent) {
    Wide power = 1;
    for (int64_t i = 0; i < exponent; ++i) power = checked_product(power, 10);
    return power;
}

/// Rounds towards minus infinity. Throws ExpressionError if `b` is 0.
inline Wide divide_down(Wide a, Wide b) {
    if (b == 0) throw ExpressionError("division by zero");
    const bool was_rounded_up = a % b != 0 && (a < 0) != (b < 0);
    return a / b - (was_rounded_up ? 1 : 0);
}

}  // namespace judge::input
