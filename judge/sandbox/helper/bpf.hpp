// Assembles a seccomp program from rules. libseccomp takes longer to compile one than the judge takes to
// start.
#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

namespace judge::helper {

inline constexpr uint32_t all_bits = ~0U;
/// How many instructions a jump can skip.
inline constexpr size_t longest_jump = 255;

/// Holds if one 32-bit word of the call, masked, equals `value`.
struct Condition {
    uint32_t offset;
    uint32_t value;
    uint32_t mask = all_bits;
};

Condition call_is(uint32_t number);
/// Of the argument's lower half, which is all that the kernel reads of an int.
Condition argument_is(uint32_t index, uint32_t value, uint32_t mask = all_bits);
Condition argument_has(uint32_t index, uint32_t bits);
Condition argument_lacks(uint32_t index, uint32_t bits);
Condition upper_half_is(uint32_t index, uint32_t value);

class FilterProgram {
public:
    /// Kills a caller that uses another architecture's numbers, and allows the given calls. There must be
    /// at least one, and no more than `longest_jump`.
    explicit FilterProgram(std::span<const uint32_t> always_allowed);

    /// The first rule whose conditions all hold decides. The last rule must have none.
    void rule(std::initializer_list<Condition> conditions, uint32_t action);

    /// Valid while this object is unchanged.
    sock_fprog finish();

private:
    void load(uint32_t offset);
    void skip_by_equality(uint32_t value, size_t if_equal, size_t otherwise);
    void decide(uint32_t action);

    std::vector<sock_filter> code_;
};

}  // namespace judge::helper
