// Arithmetic for points, without rounding errors: three thirds of 100 are 100.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// A rational number of any size. Points stay exact until they are shown.
class Exact {
public:
    Exact() = default;
    Exact(int64_t whole);  // NOLINT(google-explicit-constructor): integers are exact.
    /// "12", "-0.25", "2.5e1" or "1/3".
    static std::optional<Exact> parse(std::string_view text);

    friend Exact operator+(const Exact& a, const Exact& b);
    friend Exact operator-(const Exact& a, const Exact& b);
    friend Exact operator*(const Exact& a, const Exact& b);
    /// Requires b != 0.
    friend Exact operator/(const Exact& a, const Exact& b);
    friend bool operator==(const Exact& a, const Exact& b);
    friend bool operator<(const Exact& a, const Exact& b);

    /// To two decimal places, halves away from zero.
    double rounded() const;
    /// Text that parse() reads back without loss.
    std::string ratio() const;

private:
    struct Value;
    explicit Exact(Value value);
    const Value& value() const;
    std::shared_ptr<const Value> value_;  ///< Null is zero.
};

/// Rounded, without trailing zeros: "33.33", "50".
std::string to_string(const Exact& number);

}  // namespace judge
