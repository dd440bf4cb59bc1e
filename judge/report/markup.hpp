#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Text for an element or an attribute.
std::string html_escaped(std::string_view text);

/// Everything up to and including <body>.
std::string html_opening(std::string_view title, bool with_script);

}  // namespace judge
