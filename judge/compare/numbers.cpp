#include "compare/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"

namespace judge {
namespace {

/// Doubles hold every integer of this many digits.
constexpr size_t exact_digits = 15;

/// Returns the end of the finite number at `begin`, or null.
const char* read_number(const char* begin, const char* end, double& value) {
    if (end - begin > 1 && begin[0] == '+' && begin[1] != '-') ++begin;
    const auto [stop, error] = fast_float::from_chars(begin, end, value);
    return error == std::errc() && std::isfinite(value) ? stop : nullptr;
}

bool is_close(double expected, double actual, const Comparison& comparison) {
    const double allowed =
        std::max(comparison.absolute.value_or(0), comparison.relative.value_or(0) * std::abs(expected));
    // A difference of exactly the tolerance passes, although its binary form may be a little larger.
    const double rounding =
        std::min(allowed * 1e-6, 2 * std::numeric_limits<double>::epsilon() * (std::abs(expected) + allowed));
    return std::abs(actual - expected) <= allowed + rounding;
}

/// The digits of an integer without its sign and leading zeros, or nothing.
std::optional<std::string_view> integer_digits(std::string_view token) {
    if (token[0] == '-' || token[0] == '+') token.remove_prefix(1);
    if (!std::all_of(token.begin(), token.end(), is_digit)) return std::nullopt;
    return token.substr(std::min(token.find_first_not_of('0'), token.size()));
}

}  // namespace

bool within_tolerance(std::string_view expected, std::string_view actual, const Comparison& comparison) {
    if (expected.empty() || actual.empty() || std::max(expected.size(), actual.size()) > longest_number)
        return false;
    double wanted = 0;
    double found = 0;
    if (read_number(expected.begin(), expected.end(), wanted) != expected.end() ||
        read_number(actual.begin(), actual.end(), found) != actual.end())
        return false;
    if (comparison.exact_long_integers) {
        const auto a = integer_digits(expected);
        const auto b = integer_digits(actual);
        if (a && b && std::max(a->size(), b->size()) > exact_digits) return a == b && wanted == found;
    }
    return is_close(wanted, found, comparison);
}

std::pair<size_t, size_t> skip_close_tokens(std::string_view expected, std::string_view actual,
                                            const Comparison& comparison) {
    const char* done_expected = expected.begin();
    const char* done_actual = actual.begin();
    for (;;) {
        const char* e = std::find_if_not(done_expected, expected.end(), is_space);
        const char* a = std::find_if_not(done_actual, actual.end(), is_space);
        double wanted = 0;
        double found = 0;
        const char* e_end = read_number(e, expected.end(), wanted);
        const char* a_end = read_number(a, actual.end(), found);
        if (e_end == nullptr || a_end == nullptr || e_end == expected.end() || a_end == actual.end()) break;
        if (!is_space(*e_end) || !is_space(*a_end) ||
            std::max(e_end - e, a_end - a) > static_cast<ptrdiff_t>(longest_number))
            break;
        if (std::max(std::abs(wanted), std::abs(found)) >= 1e15 || !is_close(wanted, found, comparison))
            break;
        done_expected = e_end;
        done_actual = a_end;
    }
    return {done_expected - expected.begin(), done_actual - actual.begin()};
}

}  // namespace judge
