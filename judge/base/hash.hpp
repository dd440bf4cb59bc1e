// SHA-256, so that nobody can craft a file or a value that passes for another.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct SHA256state_st;

namespace judge {

/// The length of a digest in hexadecimal digits.
inline constexpr size_t digest_length = 64;

class Hasher {
public:
    Hasher();

    Hasher& bytes(std::string_view data);
    /// Adds the text with its length, so that ("ab", "c") differs from ("a", "bc").
    Hasher& field(std::string_view text);

    /// Ends the hash.
    std::string hex();

private:
    std::shared_ptr<SHA256state_st> state_;
};

/// `digest_length` hexadecimal digits that nobody can guess.
std::string random_hex();

}  // namespace judge
