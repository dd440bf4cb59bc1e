// Depth-first traversal on an explicit stack, so that a million cells need no deep recursion.
//
// moves(state, offer) calls offer(next) for each state one move away.
//
// For everything here:
//   Precondition: all starts and offered states are in the space.
//   Complexity: O(space.size() + moves offered) time and O(space.size()) memory.
#pragma once

#include <cstddef>
#include <vector>

#include "space.hpp"

namespace search {

/// Fills regions of a space. It remembers what is filled, so all fills together visit each state once.
template <Space S>
class FloodFill {
public:
    using State = typename S::State;

    explicit FloodFill(const S& space) : filled_(space) {}

    /// Fills only the states with is_open(state): the rest are walls. Needs space.for_each_state(visit),
    /// which Interval and Grid have.
    template <class IsOpen>
    FloodFill(const S& space, IsOpen is_open) : filled_(space, is_open) {}

    /// Calls visit(state) on all that the start reaches without touching an earlier fill, and returns
    /// their number: 0 if the start is filled or a wall. States are marked as they are offered, which
    /// keeps the stack small, but means that the order is not that of a recursive search.
    template <class Moves, class Visit>
    std::size_t fill(const State& start, const Moves& moves, Visit visit) {
        if (!filled_.insert(start)) return 0;
        std::size_t count = 0;
        for (stack_.push_back(start); !stack_.empty(); ++count) {
            const State state = stack_.back();
            stack_.pop_back();
            visit(state);
            moves(state, [&](const State& next) {
                if (filled_.insert(next)) stack_.push_back(next);
            });
        }
        return count;
    }

private:
    Visited<S> filled_;
    std::vector<State> stack_;  // A member, so that many small fills share one allocation.
};

/// The number of connected groups among the states with is_member(state). Moves to other states are
/// ignored. Needs space.for_each_state(visit).
///
/// Precondition: every move between members can also be made backwards.
template <Space S, class IsMember, class Moves>
std::size_t count_components(const S& space, IsMember is_member, Moves moves) {
    using State = typename S::State;
    FloodFill<S> flood(space, is_member);
    std::size_t components = 0;
    space.for_each_state([&](const State& state) {
        if (flood.fill(state, moves, [](const State&) {}) > 0) ++components;
    });
    return components;
}

}  // namespace search
