// The shrinker's main edit: a size gives up a run of its indices, and each item that depends on it follows.
#pragma once

#include <algorithm>

#include "input/domain.hpp"

namespace judge::input {

/// The indices [start, start + count), counted from 0, of the size in `slot`.
struct Cut {
    size_t slot = 0;
    int64_t start = 0;
    int64_t count = 0;
    /// Whether values that point past the cut move down, and removed nodes merge with their neighbours.
    bool renumber = false;

    bool covers(int64_t index) const { return index >= start && index < start + count; }

    /// Erases each item for which `index_of(its position)` is covered.
    template <typename T, typename IndexOf = std::identity>
    void erase_from(std::vector<T>& items, IndexOf index_of = {}) const {
        std::vector<T> kept;
        int64_t position = 0;
        for (T& item : items) {
            if (!covers(index_of(position))) kept.push_back(std::move(item));
            ++position;
        }
        items = std::move(kept);
    }

    /// Whether values of the domain should move. One that is bounded by the size, as in 1..n, is taken to
    /// point at one of its indices.
    bool renumbers(const Domain& domain) const {
        return renumber && !domain.ranges.empty() && domain.ranges.front().high.mentions(slot);
    }

    /// Where a pointer, counted from 1, points after the cut.
    int64_t renumbered(int64_t pointer) const {
        if (pointer <= start) return pointer;
        return std::max(start + 1, pointer - count);
    }
};

}  // namespace judge::input
