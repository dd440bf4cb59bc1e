// Runs through every sequence of choices, like an odometer whose wheels appear as they are needed.
#pragma once

#include <cstddef>
#include <vector>

#include "input/interval.hpp"

namespace judge::input {

class Odometer {
public:
    /// The next choice of the current sequence. Requires non-empty bounds that depend only on earlier
    /// choices.
    int64_t choose(Interval bounds) {
        if (next_ == wheels_.size()) wheels_.push_back({.value = bounds.low, .last = bounds.high});
        return wheels_[next_++].value;
    }

    /// Moves to the start of the next sequence. Returns false after the last.
    bool advance() {
        next_ = 0;
        while (!wheels_.empty() && wheels_.back().value == wheels_.back().last) wheels_.pop_back();
        if (wheels_.empty()) return false;
        ++wheels_.back().value;
        return true;
    }

private:
    struct Wheel {
        int64_t value;
        int64_t last;
    };

    std::vector<Wheel> wheels_;
    size_t next_ = 0;
};

}  // namespace judge::input
