// Fills the cells in reading order. A given is a cell with one choice, so clashing givens count as 0.
#include <cstddef>
#include <iostream>
#include <string>

#include "search/backtrack.hpp"

namespace {

constexpr std::size_t box_side = 2;
constexpr std::size_t side = box_side * box_side;

bool must_differ(std::size_t a, std::size_t b) {
    const auto row = [](std::size_t cell) { return cell / side; };
    const auto column = [](std::size_t cell) { return cell % side; };
    const bool same_box =
        row(a) / box_side == row(b) / box_side && column(a) / box_side == column(b) / box_side;
    return row(a) == row(b) || column(a) == column(b) || same_box;
}

struct Sudoku {
    using Choice = char;

    std::string givens;
    std::string filled;

    bool complete() const { return filled.size() == givens.size(); }

    bool fits(char digit) const {
        for (std::size_t cell = 0; cell < filled.size(); ++cell) {
            if (filled[cell] == digit && must_differ(cell, filled.size())) return false;
        }
        return true;
    }

    void for_each_choice(auto offer) const {
        const char given = givens[filled.size()];
        for (const char digit : {'1', '2', '3', '4'}) {
            if ((given == '.' || given == digit) && fits(digit)) offer(digit);
        }
    }

    void choose(char digit) { filled.push_back(digit); }
    void undo(char /*digit*/) { filled.pop_back(); }
};

}  // namespace

int main() {
    Sudoku sudoku;
    for (std::string row; std::cin >> row;) sudoku.givens += row;
    std::cout << search::count_solutions(sudoku) << '\n';
}
