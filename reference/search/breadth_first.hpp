// Breadth-first search: meet the states in order of their distance from the start.
//
// The caller describes its moves with a function. moves(state, offer) calls offer(next) for each state
// one move away, and need not care whether next has been met before.
//
// For every function here:
//   Precondition: the start and all offered states are in the space.
//   Complexity: O(space.size() + moves offered) time and O(space.size()) memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "space.hpp"

namespace search {

/// The layered form. Calls visit(layer, depth) for depth 0, 1, ... until no state is left. The layer is
/// a vector of the states exactly depth moves away, in the order in which they were first offered.
template <Space S, class Moves, class Visit>
void for_each_layer(const S& space, typename S::State start, Moves moves, Visit visit) {
    using State = typename S::State;
    Visited<S> visited(space);
    visited.insert(start);
    std::vector<State> layer{start};
    std::vector<State> next_layer;

    for (int depth = 0; !layer.empty(); ++depth) {
        visit(std::as_const(layer), depth);
        for (const State& state : layer) {
            moves(state, [&](const State& next) {
                if (visited.insert(next)) next_layer.push_back(next);
            });
        }
        layer.swap(next_layer);
        next_layer.clear();
    }
}

inline constexpr int unreachable = -1;

/// The fewest moves from the start to each state, or `unreachable`.
template <Space S, class Moves>
Table<S, int> distances(const S& space, typename S::State start, Moves moves) {
    Table<S, int> distance(space, unreachable);
    for_each_layer(space, start, moves, [&](const auto& layer, int depth) {
        for (const auto& state : layer) distance[state] = depth;
    });
    return distance;
}

/// The timed form: each state carries its depth, so a move's legality can depend on when it is made.
/// Starts at time 0, and returns the earliest time at a state with is_goal(state), looking no further.
/// Here the moves are moves(state, arrival, offer), where arrival is the time at which the move ends.
///
/// Precondition: a move that is illegal at some time stays illegal, because only the earliest visit to
/// each state is explored. If ways can open later, make the time (or its phase) part of the state.
template <Space S, class TimedMoves, class IsGoal>
std::optional<int> earliest_arrival(const S& space, typename S::State start, TimedMoves moves,
                                    IsGoal is_goal) {
    using State = typename S::State;
    struct Visit {
        State state;
        int time;
    };
    Visited<S> visited(space);
    visited.insert(start);
    std::queue<Visit> pending;

    for (pending.push({start, 0}); !pending.empty(); pending.pop()) {
        const Visit current = pending.front();
        if (is_goal(current.state)) return current.time;
        const int arrival = current.time + 1;
        moves(current.state, arrival, [&](const State& next) {
            if (visited.insert(next)) pending.push({next, arrival});
        });
    }
    return std::nullopt;
}

/// The fewest moves to a state with is_goal(state). Looks no further than the nearest.
template <Space S, class Moves, class IsGoal>
std::optional<int> fewest_moves(const S& space, typename S::State start, Moves moves, IsGoal is_goal) {
    const auto at_any_time = [&](const auto& state, int /*arrival*/, auto offer) { moves(state, offer); };
    return earliest_arrival(space, start, at_any_time, is_goal);
}

/// The states along a shortest way to a state with is_goal(state), both ends included.
///
/// Precondition: the space has fewer than 2^32 states.
template <Space S, class Moves, class IsGoal>
std::optional<std::vector<typename S::State>> shortest_path(const S& space, typename S::State start,
                                                            Moves moves, IsGoal is_goal) {
    using State = typename S::State;
    struct Step {
        State state;
        std::uint32_t previous;  // Where in the trail the step before this one is.
    };
    Visited<S> visited(space);
    visited.insert(start);
    std::vector<Step> trail;  // The queue, from which nothing is removed.
    trail.reserve(space.size());
    trail.push_back({start, 0});

    std::uint32_t current = 0;
    while (!is_goal(trail[current].state)) {
        moves(trail[current].state, [&](const State& next) {
            if (visited.insert(next)) trail.push_back({next, current});
        });
        if (++current == trail.size()) return std::nullopt;
    }

    std::size_t length = 0;
    for (auto step = current; step != 0; step = trail[step].previous) ++length;
    std::vector<State> path(length + 1, start);
    for (auto step = current; step != 0; step = trail[step].previous) path[length--] = trail[step].state;
    return path;
}

}  // namespace search
