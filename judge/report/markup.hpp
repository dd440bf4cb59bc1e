// What the teacher's page and the students' pages share. A page loads nothing from anywhere.
#pragma once

#include <string>
#include <string_view>

namespace judge {

/// Text for an element, or for an attribute in double quotes.
std::string html_escaped(std::string_view text);

/// Whether the browser may run the scripts in a page.
enum class Scripts { forbidden, allowed };

/// Everything up to and including <body>.
std::string html_opening(std::string_view title, Scripts scripts);

}  // namespace judge
