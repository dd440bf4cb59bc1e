// The first byte picks the comparison, and "|" parts the expected output from the actual.
#include <cstdlib>

#include "compare/compare.hpp"
#include "compare/naive.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace judge;
    if (size == 0) return 0;
    static const std::vector<Comparison> comparisons = every_comparison();
    const Comparison& comparison = comparisons[data[0] % comparisons.size()];
    const auto parts = split({reinterpret_cast<const char*>(data) + 1, size - 1}, '|');
    const Blob expected{std::string(parts.front())};
    const Blob actual{std::string(parts.back())};
    const auto mismatch = find_mismatch(expected, actual, comparison);
    if (mismatch.has_value() == naively_equal(expected.text(), actual.text(), comparison)) std::abort();
    Evidence evidence;
    if (mismatch) explain_mismatch(expected, actual, *mismatch, comparison, evidence);
    hint_for(expected, actual, comparison);
    return 0;
}
