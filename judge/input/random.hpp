// Random numbers that are the same on every machine and in every release.
//
// Stored problems depend on every draw. Make one draw a statement, because compilers evaluate arguments in
// different orders.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "input/interval.hpp"

namespace judge::input {

/// SplitMix64, with our own distributions: those of the standard library differ between implementations.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}
    explicit Random(std::string_view seed) : state_(0) {
        for (const char c : seed) state_ = next() ^ static_cast<unsigned char>(c);
    }

    uint64_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// Requires a non-empty interval.
    int64_t within(Interval interval) {
        __extension__ using Product = unsigned __int128;
        const Product offset = (Product{next()} * static_cast<Product>(interval.size())) >> 64U;
        return static_cast<int64_t>(interval.low + static_cast<Wide>(offset));
    }

    /// These three require a positive argument.
    int64_t below(int64_t bound) { return within({0, bound - 1}); }
    size_t index(size_t size) { return static_cast<size_t>(below(static_cast<int64_t>(size))); }
    bool one_in(int64_t count) { return below(count) == 0; }

    /// Every order of magnitude of the distance from `centre` is about equally likely.
    int64_t near(int64_t centre, Interval interval) {
        int bits = 1;
        while ((Wide{1} << bits) < interval.size()) ++bits;
        const Wide reach = Wide{1} << (1 + below(bits));
        return within({interval.clamp(centre - reach), interval.clamp(centre + reach)});
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[index(i)]);
    }

private:
    uint64_t state_;
};

}  // namespace judge::input
