// A space numbers the states of a search, so that what is known of each can live in a flat array.
#pragma once

#include <concepts>
#include <cstddef>
#include <vector>

namespace search {

/// A finite set of states. It should be cheap to copy.
///
///   size()        The number of states.
///   index(state)  A number below size() that no other state has.
template <class S>
concept Space = requires(const S space, const typename S::State state) {
    { space.size() } -> std::convertible_to<std::size_t>;
    { space.index(state) } -> std::convertible_to<std::size_t>;
};

/// The integers from first to last, both included. Precondition: first <= last + 1.
struct Interval {
    using State = int;

    int first;
    int last;

    bool contains(int number) const { return first <= number && number <= last; }
    std::size_t size() const { return index(last + 1); }
    std::size_t index(int number) const { return static_cast<std::size_t>(number - first); }

    template <class Visit>
    void for_each_state(Visit visit) const {
        for (int number = first; number <= last; ++number) visit(number);
    }
};

/// A value for each state of a space. Access is O(1). Precondition: the state is in the space.
template <Space S, class Value>
class Table {
public:
    explicit Table(const S& space, const Value& initial = {})
        : space_(space), values_(space.size(), initial) {}

    // decltype(auto), because std::vector<bool> hands out proxies in place of references.
    decltype(auto) operator[](const typename S::State& state) { return values_[space_.index(state)]; }
    decltype(auto) operator[](const typename S::State& state) const { return values_[space_.index(state)]; }

private:
    S space_;
    std::vector<Value> values_;
};

/// The states that a search has already met, at one byte for each state of the space.
template <Space S>
class Visited {
public:
    explicit Visited(const S& space) : marks_(space, Mark::unseen) {}

    /// Starts with every state seen but those with is_open(state). Needs space.for_each_state(visit).
    template <class IsOpen>
    Visited(const S& space, IsOpen is_open) : Visited(space) {
        space.for_each_state(
            [&](const auto& state) { marks_[state] = is_open(state) ? Mark::unseen : Mark::seen; });
    }

    /// Marks the state, and returns whether it was new. O(1).
    bool insert(const typename S::State& state) {
        Mark& mark = marks_[state];
        if (mark == Mark::seen) return false;
        mark = Mark::seen;
        return true;
    }

private:
    // Neither bool, which a vector packs into bits, nor char, which may alias anything and so makes
    // the compiler reload the search's variables after each store.
    enum class Mark : unsigned char { unseen, seen };

    Table<S, Mark> marks_;
};

}  // namespace search
