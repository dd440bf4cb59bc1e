// chmod, chown, utime and truncate, in all their forms. Landlock does not guard them, so in that tier the
// helper makes the change for the program, and only to a file in the program's folder.
//
// The helper opens the file first, then asks the kernel where that descriptor is, and then changes the file
// through the descriptor. No link or rename can turn the change elsewhere in between.
#pragma once

#include "base/units.hpp"
#include "sandbox/helper/call.hpp"

namespace judge::helper {

bool is_file_change(const Call& call);

/// The call must be a file change. Refuses it unless its file is below `folder`. For `folder` itself it only
/// pretends, because that one's time tells whether it is clean.
Answer change_file_within(const Call& call, const std::string& folder, Bytes largest_file);

}  // namespace judge::helper
