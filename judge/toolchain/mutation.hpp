// Plausible one-place faults in C, C++, Python and Java. They are found in tokens, without parsing, so a few
// do not compile.
#pragma once

#include "toolchain/language.hpp"

namespace judge {

/// Puts `replacement` in place of `length` bytes of the source, from `offset`.
struct Mutation {
    size_t offset;
    size_t length;
    std::string replacement;
    std::string_view kind;  ///< For the report, such as "off by one". A literal.

    std::string applied_to(std::string source) const { return source.replace(offset, length, replacement); }
};

/// In the order of the source, each once.
std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax);

}  // namespace judge
