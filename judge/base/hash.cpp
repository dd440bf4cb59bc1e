#include "base/hash.hpp"

// The EVP interface loads providers and a configuration file, which costs more than judging a case.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>
#include <unistd.h>

#include <array>

#include "base/error.hpp"

namespace judge {
namespace {

using Digest = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

std::string in_hexadecimal(const Digest& digest) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    text.reserve(digest_length);
    for (const unsigned byte : digest) {
        text += digits[byte / 16];
        text += digits[byte % 16];
    }
    return text;
}

}  // namespace

Hasher::Hasher() : state_(std::make_shared<SHA256_CTX>()) {
    SHA256_Init(state_.get());
}

Hasher& Hasher::bytes(std::string_view data) {
    SHA256_Update(state_.get(), data.data(), data.size());
    return *this;
}

Hasher& Hasher::field(std::string_view text) {
    // The uuid of an exported package depends on these very bytes.
    return bytes(std::to_string(text.size()) + ":").bytes(text);
}

std::string Hasher::hex() {
    Digest digest{};
    SHA256_Final(digest.data(), state_.get());
    return in_hexadecimal(digest);
}

std::string random_hex() {
    Digest random{};
    if (::getentropy(random.data(), random.size()) != 0) throw_errno("draw a random number");
    return in_hexadecimal(random);
}

}  // namespace judge
