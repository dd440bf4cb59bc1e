// Plausible one-place faults in C, C++, Python and Java. They are found in tokens, without parsing, so a few
// do not compile.
#pragma once

#include "toolchain/language.hpp"

namespace judge {

struct Mutation {
    size_t offset;
    size_t length;
    std::string replacement;
    std::string_view kind;

    std::string applied_to(std::string source) const { return source.replace(offset, length, replacement); }
};

/// In the order of the source, each once.
std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax);

}  // namespace judge
