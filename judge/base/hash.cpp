#include "base/hash.hpp"

// The EVP interface loads providers and a configuration file, which costs more than judging a case.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <array>

namespace judge {

Hasher::Hasher() : state_(std::make_shared<SHA256_CTX>()) {
    SHA256_Init(state_.get());
}

Hasher& Hasher::bytes(std::string_view data) {
    SHA256_Update(state_.get(), data.data(), data.size());
    return *this;
}

Hasher& Hasher::field(std::string_view data) {
    return bytes(std::to_string(data.size()) + ":").bytes(data);
}

std::string Hasher::hex() {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256_Final(digest.data(), state_.get());
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned byte : digest) text += {digits[byte >> 4U], digits[byte & 15U]};
    return text;
}

}  // namespace judge
