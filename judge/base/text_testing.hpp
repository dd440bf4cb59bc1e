// Random text for the unit tests, rich in the bytes that cause trouble.
#pragma once

#include <random>
#include <string>
#include <string_view>

namespace judge {

inline std::string awkward_text(std::mt19937& random) {
    constexpr std::string_view likely = "\r\n\"\\ #:\xE4\xB8\xAD\xEF\xBB\xBF\x1b";
    std::string text(random() % 12, '\0');
    for (char& c : text) {
        c = random() % 2 == 0 ? likely[random() % likely.size()] : static_cast<char>(1 + random() % 255);
    }
    return text;
}

}  // namespace judge
