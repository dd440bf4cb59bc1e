#pragma once

#include <memory>
#include <string>
#include <string_view>

struct SHA256state_st;

namespace judge {

/// SHA-256, so that nobody can craft a submission that shares another's cache key.
class Hasher {
public:
    Hasher();
    Hasher& bytes(std::string_view data);
    /// Adds one part of a key, with its length, so that ("ab", "c") differs from ("a", "bc").
    Hasher& field(std::string_view data);
    template <typename Strings>
    Hasher& fields(const Strings& strings) {
        field(std::to_string(std::size(strings)));
        for (const auto& text : strings) field(text);
        return *this;
    }
    /// Ends the hash: 64 hexadecimal digits.
    std::string hex();

private:
    std::shared_ptr<SHA256state_st> state_;
};

}  // namespace judge
