// The layout of no platform: a file, folder or archive for each student, named after them.
#pragma once

#include "roster/platforms.hpp"

namespace judge {

/// For the entries of `root`. The reader refers to `rules`.
EntryReader plain_reader(const Folder& root, const RosterRules& rules);

}  // namespace judge
