#include "problem/format_version.hpp"

namespace judge {

void require_format_1(const Yaml& root) {
    const Yaml format = root["format"];
    if (format.text("1") != "1") format.error("this judge reads format 1 only", "install a newer judge");
}

}  // namespace judge
