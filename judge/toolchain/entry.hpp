// Which file starts a program that somebody named as a folder. Such a folder holds one program, so
// conventions decide. A student's upload may hold anything, and selection/ states the entry for it.
#pragma once

#include "toolchain/sources.hpp"

namespace judge {

/// One of `sources.units`. Throws UserError, which uses `program_name`, if there is none or several.
std::string choose_entry(const Sources& sources, const std::string& program_name);

}  // namespace judge
