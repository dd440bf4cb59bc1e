// Which declared bounds some input has reached. validate() fills it in, one input after another.
#pragma once

#include "input/description.hpp"
#include "input/domain.hpp"

namespace judge::input {

class BoundsReached {
public:
    explicit BoundsReached(const Description& description) : ends_(description.slots.size()) {}

    void note(const Field& field, int64_t value, Interval bounds) {
        if (value == bounds.low) ends_[field.slot].low = true;
        if (value == bounds.high) ends_[field.slot].high = true;
    }

    /// A warning for each bound that no input has reached. Requires the block of the same description.
    std::vector<Diagnostic> unreached(const Block& block) const;

private:
    struct Ends {
        bool low = false;
        bool high = false;
    };

    void add_unreached(const Block& block, Diagnostics& found) const;
    void add_unreached(const Field& field, const Diagnostic& origin, Diagnostics& found) const;

    std::vector<Ends> ends_;  ///< By slot.
};

}  // namespace judge::input
