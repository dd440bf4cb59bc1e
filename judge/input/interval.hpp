// Runs of 64-bit integers, and a wider integer in which sums and differences of them cannot overflow.
#pragma once

#include <cstdint>

namespace judge::input {

__extension__ using Wide = __int128;

/// Both ends belong to it.
struct Interval {
    int64_t low = 0;
    int64_t high = 0;

    bool empty() const { return low > high; }
    /// 0 or less if it is empty.
    Wide size() const { return Wide{high} - low + 1; }
    bool contains(Wide value) const { return value >= low && value <= high; }

    /// The member that is nearest to `value`; of an empty interval, one of its ends.
    int64_t clamp(Wide value) const {
        if (value < low) return low;
        if (value > high) return high;
        return static_cast<int64_t>(value);
    }
};

}  // namespace judge::input
