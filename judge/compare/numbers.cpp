#include "compare/numbers.hpp"

#include <fast_float/fast_float.h>
#include <array>
#include <bit>
#include <cstring>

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

struct DigitRun {
    uint64_t value;
    unsigned length;
};

/// The digits among the next eight bytes, up to the first other byte, all converted at once.
DigitRun read_digits(const char* text) {
    uint64_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    bytes ^= 0x3030303030303030U;
    const uint64_t others = ((bytes + 0x7676767676767676U) | bytes) & 0x8080808080808080U;
    const unsigned length = static_cast<unsigned>(std::countr_zero(others)) / 8;
    // In two steps, since a shift by 64 is undefined.
    bytes = bytes << (32 - 4 * length) << (32 - 4 * length);
    bytes = (bytes * 10 + (bytes >> 8U)) & 0x00FF00FF00FF00FFU;
    bytes = (bytes * 100 + (bytes >> 16U)) & 0x0000FFFF0000FFFFU;
    return {(bytes * 10000 + (bytes >> 32U)) & 0xFFFFFFFFU, length};
}

constexpr auto powers_of_ten = [] {
    std::array<uint64_t, 17> powers{1};
    for (size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
}();

/// As read_number(), but faster on the likes of -12.3456 before a space. Its digits and the power of ten are
/// exact as doubles, so their quotient is rounded correctly.
[[gnu::always_inline]] inline const char* read_usual_number(const char* begin, const char* end,
                                                            double& value) {
    if (std::endian::native != std::endian::little || end - begin < 32) return read_number(begin, end, value);
    const char* next = begin + (*begin == '-' ? 1 : 0);
    const DigitRun whole = read_digits(next);
    next += whole.length;
    DigitRun fraction{};
    if (*next == '.') {
        fraction = read_digits(++next);
        if (fraction.length == 8) {
            const DigitRun more = read_digits(next + 8);
            fraction = {fraction.value * powers_of_ten[more.length] + more.value, 8 + more.length};
        }
        next += fraction.length;
    }
    if (whole.length == 0 || whole.length + fraction.length > exact_digits || !is_space(*next))
        return read_number(begin, end, value);
    const auto scale = static_cast<int64_t>(powers_of_ten[fraction.length]);
    const int64_t digits = static_cast<int64_t>(whole.value) * scale + static_cast<int64_t>(fraction.value);
    value = static_cast<double>(*begin == '-' ? -digits : digits) / static_cast<double>(scale);
    return next;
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
        const char* e = done_expected;
        const char* a = done_actual;
        while (e != expected.end() && is_space(*e)) ++e;
        while (a != actual.end() && is_space(*a)) ++a;
        double wanted = 0;
        double found = 0;
        const char* e_end = read_usual_number(e, expected.end(), wanted);
        const char* a_end = read_usual_number(a, actual.end(), found);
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
