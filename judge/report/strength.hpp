// The reports of `judge mutate`: which wrong programs the cases catch, and which they miss.
#pragma once

#include "model/verification.hpp"
#include "report/terminal.hpp"

namespace judge {

/// With `every_suspect`, also those that were caught, not compiled or not tried.
std::string format_strength(const Strength& strength, const Style& style, bool every_suspect);
std::string strength_json(const Strength& strength, const std::string& sandbox);

}  // namespace judge
