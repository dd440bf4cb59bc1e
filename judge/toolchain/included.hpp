// The problem's `include:` folders: headers and Python modules that any program may use. A program gets only
// what it asks for, so the folders may hold other things too.
#pragma once

#include "toolchain/sources.hpp"

namespace judge {

/// Where in a build the included headers lie.
inline const std::string included_headers = "included";

/// Adds what the files import from those folders, and what that imports in turn.
void add_included(Sources& sources, const std::vector<fs::path>& folders);

}  // namespace judge
