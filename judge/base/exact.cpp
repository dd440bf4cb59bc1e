#include "base/exact.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "base/text.hpp"

namespace judge {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using Ratio =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

/// Also the largest exponent. It keeps "1e999999999" from taking all memory.
constexpr int64_t most_exact_digits = 400;

/// What follows the "e" of "2.5e+1".
std::optional<int64_t> parse_exponent(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    const auto exponent = parse_integer(text);
    const bool is_in_range = exponent && *exponent >= -most_exact_digits && *exponent <= most_exact_digits;
    return is_in_range ? exponent : std::nullopt;
}

/// One digit or more. Boost's own reading would take "010" for octal.
std::optional<Integer> parse_digits(std::string_view text) {
    if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
    Integer value = 0;
    for (const char digit : text) value = value * 10 + (digit - '0');
    return value;
}

std::optional<Ratio> parse_decimal(std::string_view text) {
    if (text.size() > most_exact_digits) return std::nullopt;
    const bool is_negative = text.starts_with('-');
    if (is_negative) text.remove_prefix(1);

    int64_t exponent = 0;
    if (const size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
        const auto written = parse_exponent(text.substr(e + 1));
        if (!written) return std::nullopt;
        exponent = *written;
        text = text.substr(0, e);
    }

    std::string without_point(text);
    if (const size_t point = text.find('.'); point != std::string_view::npos) {
        without_point.erase(point, 1);
        exponent -= std::ssize(text.substr(point + 1));
    }
    const auto digits = parse_digits(without_point);
    if (!digits) return std::nullopt;

    const Ratio scale(pow(Integer(10), static_cast<unsigned>(std::abs(exponent))));
    const Ratio value(is_negative ? -*digits : *digits);
    return exponent < 0 ? value / scale : value * scale;
}

}  // namespace

struct Exact::Value {
    Ratio ratio;
};

Exact::Exact(int64_t whole) : Exact(Value{whole}) {}
Exact::Exact(Value value) : value_(std::make_shared<const Value>(std::move(value))) {}

const Exact::Value& Exact::value() const {
    static const Value zero;
    return value_ ? *value_ : zero;
}

std::optional<Exact> Exact::parse(std::string_view text) {
    const size_t slash = text.find('/');
    const auto above = parse_decimal(trim(text.substr(0, slash)));
    const auto below =
        slash == std::string_view::npos ? Ratio(1) : parse_decimal(trim(text.substr(slash + 1)));
    if (!above || !below || *below == 0) return std::nullopt;
    return Exact(Value{*above / *below});
}

Exact operator+(const Exact& a, const Exact& b) {
    return Exact(Exact::Value{a.value().ratio + b.value().ratio});
}
Exact operator-(const Exact& a, const Exact& b) {
    return Exact(Exact::Value{a.value().ratio - b.value().ratio});
}
Exact operator*(const Exact& a, const Exact& b) {
    return Exact(Exact::Value{a.value().ratio * b.value().ratio});
}
Exact operator/(const Exact& a, const Exact& b) {
    return Exact(Exact::Value{a.value().ratio / b.value().ratio});
}
bool operator==(const Exact& a, const Exact& b) {
    return a.value().ratio == b.value().ratio;
}
bool operator<(const Exact& a, const Exact& b) {
    return a.value().ratio < b.value().ratio;
}

double Exact::rounded() const {
    const Integer above(numerator(value().ratio));
    const Integer below(denominator(value().ratio));
    // Division cuts towards zero, so half a hundredth is first added away from it.
    const Integer half = above < 0 ? -below : below;
    const Integer hundredths = (above * 200 + half) / (below * 2);
    return hundredths.convert_to<double>() / 100;
}

std::string Exact::ratio() const {
    return value().ratio.str();
}

std::string to_string(const Exact& number) {
    return fmt::format("{}", number.rounded());
}

}  // namespace judge
