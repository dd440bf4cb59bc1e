// Keeps the attacked squares of the next row as bit masks, so that only free squares are ever tried.
#include <iostream>

#include "search/backtrack.hpp"

namespace {

struct Queens {
    // Bit c stands for column c.
    struct Row {
        unsigned open_columns;
        unsigned attacked_leftwards;
        unsigned attacked_rightwards;
    };
    // Shifting loses bits, so a choice remembers the row that it was made on.
    struct Choice {
        Row row;
        unsigned square;
    };

    Row next;

    bool complete() const { return next.open_columns == 0; }

    void for_each_choice(auto offer) const {
        const Row row = next;
        unsigned safe = row.open_columns & ~(row.attacked_leftwards | row.attacked_rightwards);
        while (safe != 0) {
            const unsigned lowest = safe & -safe;
            offer(Choice{row, lowest});
            safe -= lowest;
        }
    }

    void choose(const Choice& choice) {
        const auto& [row, square] = choice;
        next = {row.open_columns - square, (row.attacked_leftwards | square) >> 1,
                (row.attacked_rightwards | square) << 1};
    }
    void undo(const Choice& choice) { next = choice.row; }
};

}  // namespace

int main() {
    int size = 0;
    std::cin >> size;
    const unsigned every_column = (1U << size) - 1;
    std::cout << search::count_solutions(Queens{{every_column, 0, 0}}) << '\n';
}
