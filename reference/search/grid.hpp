// The commonest space: the cells of a rectangle.
#pragma once

#include <array>
#include <cstddef>
#include <istream>

#include "space.hpp"

namespace search {

/// A position, counted from 0 at the top left, or the step between two positions.
struct Cell {
    int row;
    int column;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

inline constexpr std::array<Cell, 4> side_steps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
inline constexpr std::array<Cell, 8> side_and_corner_steps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// The cells of a rectangle, numbered row by row. Precondition: neither side is negative.
struct Grid {
    using State = Cell;

    int rows;
    int columns;

    bool contains(Cell cell) const {
        // A negative number becomes a huge unsigned one, so one comparison checks both ends.
        const auto within = [](int i, int count) {
            return static_cast<unsigned>(i) < static_cast<unsigned>(count);
        };
        return within(cell.row, rows) && within(cell.column, columns);
    }
    std::size_t size() const { return index({rows, 0}); }
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(std::ptrdiff_t{cell.row} * columns + cell.column);
    }

    /// Calls visit(next) for each cell of the grid that is one of the steps away from `cell`.
    template <std::size_t Count, class Visit>
    void for_each_neighbour(Cell cell, const std::array<Cell, Count>& steps, Visit visit) const {
        // Unrolled, the steps become constants and neighbours share their tests of bounds.
#pragma GCC unroll 8
        for (const Cell step : steps) {
            if (contains(cell + step)) visit(cell + step);
        }
    }

    template <class Visit>
    void for_each_state(Visit visit) const {
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) visit(Cell{row, column});
        }
    }
};

/// Reads a character for each cell. White space may stand between rows, but not inside one. Input that
/// ends early fails the stream. Precondition: the grid has at least one column.
inline Table<Grid, char> read_characters(std::istream& input, Grid grid) {
    Table<Grid, char> characters(grid);
    for (int row = 0; row < grid.rows; ++row) (input >> std::ws).read(&characters[{row, 0}], grid.columns);
    return characters;
}

}  // namespace search
