// Which further files belong to a program, found as a linker finds members of a library: a file comes in only
// if it has something that is still lacking. So a stray draft cannot break a program that never asked for it.
#pragma once

#include "selection/entries.hpp"

namespace judge {

/// The few sensible sets of files for one program, each with a start first, and the likeliest set first.
struct Linkings {
    std::vector<CodeFiles> sets{};
    /// The set whose errors say most, if none of them builds.
    size_t most_telling = 0;
    /// With another of several files that have the same thing. Only the second look may choose one of these.
    std::vector<CodeFiles> with_other_versions{};
};

/// Requires at least one start.
Linkings link(const CodeFiles& starts, const std::vector<CodeFile>& all, size_t part);

/// The headers that are the problem's, or no problem's.
CodeFiles headers_for(const std::vector<CodeFile>& all, size_t part);

}  // namespace judge
