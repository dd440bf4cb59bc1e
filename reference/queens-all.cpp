// Places a queen on each row in turn. Trying the columns from the left yields lexicographic order.
#include <iostream>
#include <vector>

#include "search/backtrack.hpp"

namespace {

struct Queens {
    using Choice = int;

    int size = 0;
    std::vector<int> columns;

    int rows_filled() const { return static_cast<int>(columns.size()); }
    bool complete() const { return rows_filled() == size; }

    // Bit c is set if a queen attacks column c of the next row.
    unsigned attacked_columns() const {
        unsigned attacked = 0;
        int rows_apart = rows_filled();
        for (const int column : columns) {
            const unsigned below = 1U << column;
            attacked |= below | below << rows_apart | below >> rows_apart;
            --rows_apart;
        }
        return attacked;
    }

    void for_each_choice(auto offer) const {
        const unsigned attacked = attacked_columns();
        for (int column = 1; column <= size; ++column) {
            if ((attacked >> column & 1) == 0) offer(column);
        }
    }

    void choose(int column) { columns.push_back(column); }
    void undo(int /*column*/) { columns.pop_back(); }
};

}  // namespace

int main() {
    Queens empty;
    std::cin >> empty.size;

    std::vector<std::vector<int>> placements;
    search::for_each_solution(empty, [&](const Queens& queens) { placements.push_back(queens.columns); });

    std::cout << placements.size() << '\n';
    for (const auto& placement : placements) {
        const char* separator = "";
        for (const int column : placement) {
            std::cout << separator << column;
            separator = " ";
        }
        std::cout << '\n';
    }
}
