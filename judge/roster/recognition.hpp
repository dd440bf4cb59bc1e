// Tells a layout from the evidence alone, for a teacher who stated none. The platforms are tried on the whole
// download, then on each section; what is left is plain, unless there is reason to doubt that.
#pragma once

#include "roster/layout.hpp"

namespace judge {

/// Throws UserError, with a few paths and the flags that would fit, if the evidence is ambiguous.
DownloadLayout recognise_layout(const Download& download, const RosterRules& rules);

}  // namespace judge
