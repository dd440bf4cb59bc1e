// A description, then "|", then an input. What is generated or shrunk must be valid.
#include <cstdlib>

#include "base/text.hpp"
#include "input/generate.hpp"
#include "input/shrink.hpp"
#include "input/validate.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) try {
    using namespace judge;
    const auto parts = split({reinterpret_cast<const char*>(data), size}, '|');
    Diagnostics mistakes;
    const Yaml yaml = Yaml::parse(parts.front(), "fuzz", mistakes);
    if (!yaml) return 0;
    const input::Description description = input::parse_description(yaml);
    if (!mistakes.empty()) return 0;
    input::validate(description, parts.back());
    // Millions of values are allowed, but would slow the search.
    if (contains(parts.front(), "^") || contains(parts.front(), "*")) return 0;
    const std::string text = input::generate(description, {"fuzz", static_cast<int64_t>(size % 16), 0, 4});
    if (input::validate(description, text)) std::abort();
    const auto is_valid = [&](const std::string& smaller) {
        if (input::validate(description, smaller)) std::abort();
        return smaller.size() % 3 != 0;
    };
    input::shrink(description, text, is_valid, Clock::now() + 5ms);
    return 0;
} catch (const judge::UserError&) {
    return 0;
}
