// Canvas's row of the platforms. Its names have no marker but two numbers, which dates and course codes
// imitate, so the numbers must also behave like ids.
#pragma once

#include "roster/platforms.hpp"

namespace judge {

Sighting examine_canvas(const Folder& folder, const RosterRules& rules);

}  // namespace judge
