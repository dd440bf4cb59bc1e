// How a student's source files refer to each other, as far as their words tell.
#pragma once

#include <set>

#include "toolchain/language.hpp"

namespace judge {

struct SourceLinks {
    /// `path` is without a platform's copy number. A header has the syntax of C.
    SourceLinks(const fs::path& path, std::string_view text, Syntax syntax);

    /// Whether a program with this file in it needs the other.
    bool needs(const SourceLinks& other) const;
    /// Whether both define one function, so that they cannot be linked together.
    bool clashes_with(const SourceLinks& other) const;

    bool may_start = false;  ///< It has a main(), or is a script.
    bool looks_like_test = false;

private:
    void read_imports(std::string_view text, Syntax syntax);
    void read_compiled(std::string_view text, Syntax syntax);

    std::set<std::string>
        offered_;  ///< Names by which another file would ask for this one. "#a" is an include of a.h or a.c.
    std::set<std::string> wanted_;
    std::set<std::string>
        functions_;  ///< Those defined outside any braces, with the length of their parameters.
};

}  // namespace judge
