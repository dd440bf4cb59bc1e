#include "base/exact.hpp"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>

#include "base/text.hpp"

namespace judge {
namespace {

using Integer =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using Ratio =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

std::optional<Ratio> parse_decimal(std::string_view text) {
    constexpr int64_t most_digits = 400;
    if (text.size() > most_digits) return std::nullopt;
    int64_t exponent = 0;
    if (const size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
        const auto written = parse_integer(text.substr(text.substr(e + 1).starts_with('+') ? e + 2 : e + 1));
        if (!written || *written > most_digits || *written < -most_digits) return std::nullopt;
        exponent = *written;
        text = text.substr(0, e);
    }
    const bool negative = text.starts_with('-');
    Integer digits = 0;
    bool after_point = false;
    for (const char c : text.substr(negative ? 1 : 0)) {
        if (c == '.' && !after_point) {
            after_point = true;
            continue;
        }
        if (!is_digit(c)) return std::nullopt;
        digits = digits * 10 + (c - '0');
        if (after_point) --exponent;
    }
    if (text.find_first_of("0123456789") == std::string_view::npos) return std::nullopt;
    const Ratio scale(pow(Integer(10), static_cast<unsigned>(std::abs(exponent))));
    const Ratio value(negative ? -digits : digits);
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
    const Integer hundredths = (above * 200 + (above < 0 ? -below : below)) / (below * 2);
    return hundredths.convert_to<double>() / 100;
}

std::string Exact::ratio() const {
    return value().ratio.str();
}

std::string to_string(const Exact& number) {
    return fmt::format("{}", number.rounded());
}

}  // namespace judge
