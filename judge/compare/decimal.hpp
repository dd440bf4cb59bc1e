// Reads decimal numbers, always to the nearest double. It is inline because reading is most of the work of
// comparing with a tolerance. Only numbers.cpp includes it, since fast_float is heavy.
#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "base/text.hpp"

namespace judge::decimal {

/// Doubles hold every integer of this many digits.
inline constexpr size_t exact_digits = 15;

/// Returns the end of the finite number at `begin`, or null.
inline const char* read(const char* begin, const char* end, double& value) {
    // from_chars takes no plus sign.
    const bool has_plus = end - begin > 1 && begin[0] == '+' && begin[1] != '-';
    if (has_plus) ++begin;
    const auto [stop, error] = fast_float::from_chars(begin, end, value);
    const bool is_number = error == std::errc() && std::isfinite(value);
    return is_number ? stop : nullptr;
}

struct DigitRun {
    uint64_t value = 0;
    unsigned length = 0;
};

inline constexpr unsigned word_bytes = sizeof(uint64_t);

constexpr uint64_t in_each_byte(uint8_t byte) {
    return uint64_t{0x0101010101010101} * byte;
}

inline constexpr auto powers_of_ten = [] {
    std::array<uint64_t, 2 * word_bytes + 1> powers{1};
    for (size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
}();

/// The digits among the next eight bytes, up to the first other byte. They are converted all at once, in one
/// little-endian word, so that no branch depends on how many there are.
inline DigitRun read_eight_digits(const char* text) {
    uint64_t word = 0;
    std::memcpy(&word, text, word_bytes);
    word ^= in_each_byte('0');

    // A byte that is now above 9 has its top bit set, or gets it by the addition.
    const uint64_t non_digits = ((word + in_each_byte(0x80 - 10)) | word) & in_each_byte(0x80);
    const unsigned length = static_cast<unsigned>(std::countr_zero(non_digits)) / 8;

    // Pushes out what follows the digits, and brings in leading zeros. A single shift by 64 is undefined.
    const unsigned half_shift = 4 * (word_bytes - length);
    const uint64_t digits = word << half_shift << half_shift;

    const uint64_t pairs = (digits * 10 + (digits >> 8U)) & 0x00FF00FF00FF00FFU;
    const uint64_t fours = (pairs * 100 + (pairs >> 16U)) & 0x0000FFFF0000FFFFU;
    const uint64_t eight = (fours * 10000 + (fours >> 32U)) & 0xFFFFFFFFU;
    return {.value = eight, .length = length};
}

[[gnu::always_inline]] inline DigitRun read_sixteen_digits(const char* text) {
    const DigitRun first = read_eight_digits(text);
    if (first.length < word_bytes) return first;
    const DigitRun more = read_eight_digits(text + word_bytes);
    return {.value = first.value * powers_of_ten[more.length] + more.value,
            .length = word_bytes + more.length};
}

/// As read(), but faster on the likes of -12.3456 before a space. Its digits and the power of ten are exact
/// as doubles, so their quotient is rounded correctly.
[[gnu::always_inline]] inline const char* read_quickly(const char* begin, const char* end, double& value) {
    // Covers a sign, 8 digits, a point, 16 digits and the byte after them, which are read unchecked.
    constexpr ptrdiff_t room_needed = 32;
    const bool can_read_words = std::endian::native == std::endian::little && end - begin >= room_needed;
    if (!can_read_words) return read(begin, end, value);

    const bool is_negative = *begin == '-';
    const char* next = begin + (is_negative ? 1 : 0);
    const DigitRun whole = read_eight_digits(next);
    next += whole.length;
    DigitRun fraction;
    if (*next == '.') {
        fraction = read_sixteen_digits(next + 1);
        next += 1 + fraction.length;
    }
    const bool is_usual =
        whole.length > 0 && whole.length + fraction.length <= exact_digits && is_space(*next);
    if (!is_usual) return read(begin, end, value);

    const auto scale = static_cast<int64_t>(powers_of_ten[fraction.length]);
    const int64_t digits = static_cast<int64_t>(whole.value) * scale + static_cast<int64_t>(fraction.value);
    value = static_cast<double>(is_negative ? -digits : digits) / static_cast<double>(scale);
    return next;
}

}  // namespace judge::decimal
