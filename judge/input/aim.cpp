#include "input/aim.hpp"

#include <array>

namespace judge::input {
namespace {

struct Styles {
    SizeStyle sizes;
    ValueStyle values;
};

/// By the index of the draw.
constexpr std::array<Styles, 10> first_styles{{
    {SizeStyle::largest, ValueStyle::uniform},
    {SizeStyle::uniform, ValueStyle::mixed},
    {SizeStyle::one_large_test, ValueStyle::highest},
    {SizeStyle::smallest, ValueStyle::lowest},
    {SizeStyle::tiny, ValueStyle::uniform},
    {SizeStyle::large, ValueStyle::sparse},
    {SizeStyle::uniform, ValueStyle::equal},
    {SizeStyle::mixed, ValueStyle::extremes},
    {SizeStyle::large, ValueStyle::dense},
    {SizeStyle::uniform, ValueStyle::few},
}};

/// Small values suit small inputs. They also satisfy many conditions that large ones have just failed.
int64_t draw_value_cap(int64_t size_cap, bool is_retry, Random& random) {
    constexpr Interval caps_on_retry{1, 100};
    if (size_cap > 0 && !random.one_in(3)) return 1 + random.below(size_cap + 2);
    if (size_cap == 0 && is_retry && random.one_in(4)) return random.near(1, caps_on_retry);
    return 0;
}

/// From `least` to `most` above the lower bound, as far as the bounds allow.
Interval above_low(Interval bounds, int64_t least, int64_t most) {
    return {bounds.clamp(Wide{bounds.low} + least), bounds.clamp(Wide{bounds.low} + most)};
}

Interval top_tenth(Interval bounds) {
    return {bounds.clamp(bounds.high - bounds.size() / 10), bounds.high};
}

int64_t draw_mixed_size(Interval bounds, Random& random) {
    const int64_t die = random.below(6);
    if (die == 0) return bounds.low;
    if (die == 1) return bounds.high;
    return random.near(bounds.low, bounds);
}

}  // namespace

Aim choose_aim(const Draw& draw, int64_t dead_ends, Random& random) {
    constexpr int64_t dead_ends_with_caps = 20;
    const int64_t retries = draw.attempt + dead_ends;
    const bool is_retry = retries > 0;
    const bool has_fixed_styles = draw.size_cap == 0 && draw.index < std::ssize(first_styles);

    Aim aim;
    aim.sizes = random.one_in(2) ? SizeStyle::mixed : SizeStyle::uniform;
    aim.values = random.one_in(3) ? ValueStyle::uniform : ValueStyle::mixed;
    if (has_fixed_styles) {
        const Styles& fixed = first_styles[static_cast<size_t>(draw.index)];
        if (retries < retries_with_aimed_sizes) aim.sizes = fixed.sizes;
        if (!is_retry) aim.values = fixed.values;
    }
    aim.variety = has_fixed_styles && !is_retry ? static_cast<uint64_t>(draw.index) : random.next();

    const int64_t value_cap = draw_value_cap(draw.size_cap, is_retry, random);
    if (dead_ends < dead_ends_with_caps) {
        aim.size_cap = draw.size_cap;
        aim.value_cap = value_cap;
    }
    aim.greedy = dead_ends == 0 && aim.sizes != SizeStyle::largest && random.one_in(3);
    return aim;
}

int64_t draw_size(const Aim& aim, const SlotRole& role, Interval bounds, Random& random) {
    if (aim.size_cap > 0) {
        if (role.counts_tests && random.one_in(2)) return bounds.low;
        return random.within(above_low(bounds, 0, aim.size_cap));
    }
    switch (aim.sizes) {
        case SizeStyle::largest:
            return bounds.high;
        case SizeStyle::one_large_test:
            return role.counts_tests ? bounds.low : bounds.high;
        case SizeStyle::smallest:
            return bounds.low;
        case SizeStyle::tiny:
            return random.within(above_low(bounds, 1, 4));
        case SizeStyle::large:
            return random.within(top_tenth(bounds));
        case SizeStyle::uniform:
            return random.within(bounds);
        case SizeStyle::mixed:
            break;
    }
    return draw_mixed_size(bounds, random);
}

}  // namespace judge::input
