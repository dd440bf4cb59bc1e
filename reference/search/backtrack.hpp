// Backtracking: build a solution one choice at a time, and take a choice back when it leads nowhere.
//
// Every function here takes time in proportion to the partial solutions that it enters, and uses one
// level of recursion for each choice on the current branch.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace search {

/// A partial solution that can be extended and restored in place.
///
///   complete()              Is this a whole solution? A complete puzzle is never extended.
///   for_each_choice(offer)  Calls offer(choice) for each legal next choice. Leaving one out prunes
///                           everything below it. The puzzle is as it was when offer returns.
///   choose(choice)          Applies an offered choice.
///   undo(choice)            Exactly reverses the latest choose.
///
/// Precondition: every sequence of choices ends.
template <class P>
concept Puzzle = requires(P puzzle, const P view, const typename P::Choice choice,
                          void (*offer)(const typename P::Choice&)) {
    { view.complete() } -> std::convertible_to<bool>;
    view.for_each_choice(offer);
    puzzle.choose(choice);
    puzzle.undo(choice);
};

/// What backtrack does after it has entered a partial solution.
enum class Next { descend, retreat, stop };

/// Calls inspect(puzzle) on the puzzle and, as its answers direct, on every extension of it, depth first
/// and in the order of the choices. Returns whether it was stopped. The puzzle is restored either way.
template <Puzzle P, class Inspect>
bool backtrack(P& puzzle, const Inspect& inspect) {
    const Next next = inspect(std::as_const(puzzle));
    if (next != Next::descend) return next == Next::stop;

    bool stopped = false;
    puzzle.for_each_choice([&](const typename P::Choice& choice) {
        if (stopped) return;
        puzzle.choose(choice);
        stopped = backtrack(puzzle, inspect);
        puzzle.undo(choice);
    });
    return stopped;
}

/// Is there a solution? Returns the first in the order of the choices, and looks no further.
template <Puzzle P>
std::optional<P> first_solution(P puzzle) {
    std::optional<P> found;
    backtrack(puzzle, [&](const P& partial) {
        if (!partial.complete()) return Next::descend;
        found.emplace(partial);
        return Next::stop;
    });
    return found;
}

/// Which solutions are there? Calls visit(solution) on each, in the order of the choices.
template <Puzzle P, class Visit>
void for_each_solution(P puzzle, Visit visit) {
    backtrack(puzzle, [&](const P& partial) {
        if (!partial.complete()) return Next::descend;
        visit(partial);
        return Next::retreat;
    });
}

/// How many solutions are there? Two sequences of choices count as two, even if they end alike.
template <Puzzle P>
std::uint64_t count_solutions(P puzzle) {
    std::uint64_t count = 0;
    for_each_solution(std::move(puzzle), [&](const P&) { ++count; });
    return count;
}

/// Which solution is best? Returns the first of those with the greatest score(solution), and skips
/// every branch whose bound(partial) cannot beat the best so far. To minimise, negate the score.
///
/// Precondition: bound(partial) is at least the score of every solution that extends partial.
template <Puzzle P, class Score, class Bound>
std::optional<P> best_solution(P puzzle, Score score, Bound bound) {
    std::optional<P> best;
    backtrack(puzzle, [&](const P& partial) {
        if (partial.complete()) {
            if (!best || score(*best) < score(partial)) best.emplace(partial);
            return Next::retreat;
        }
        return !best || score(*best) < bound(partial) ? Next::descend : Next::retreat;
    });
    return best;
}

/// The same without a bound: every solution is scored.
template <Puzzle P, class Score>
std::optional<P> best_solution(P puzzle, Score score) {
    std::optional<P> best;
    for_each_solution(std::move(puzzle), [&](const P& solution) {
        if (!best || score(*best) < score(solution)) best.emplace(solution);
    });
    return best;
}

}  // namespace search
