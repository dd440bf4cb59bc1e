// Turns a failed case into what a report shows.
#pragma once

#include "searching/search.hpp"

namespace judge {

/// Each output is cut at `longest_output` bytes.
Counterexample counterexample_of(const FailedCase& failed, size_t longest_output);

/// For a crash in C or C++: runs the case again under sanitizers, and returns "file:line: what". Else "".
std::string locate_crash(Worker& worker, const Suite& suite, const Sources& sources,
                         const FailedCase& failed);

/// The first place in the program's own files that a sanitizer's report names, in the same form.
std::string find_crash_site(const std::string& report, const std::vector<NamedBlob>& files);

}  // namespace judge
