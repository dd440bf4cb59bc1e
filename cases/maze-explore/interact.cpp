// The maze, by the Kattis protocol. The start and the exit are open, whatever the grid shows there.
#include <array>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr std::string_view letters = "UDLR";

/// The cells row by row, inside a border of walls.
struct Maze {
    std::string cells;
    std::size_t width = 0;
    std::size_t start = 0;
    std::size_t exit = 0;
    std::size_t most_steps = 0;

    /// In the order of `letters`.
    std::array<std::size_t, 4> around(std::size_t cell) const {
        return {cell - width, cell + width, cell - 1, cell + 1};
    }
};

Maze read_maze(std::istream& input) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    input >> rows >> columns;
    Maze maze{std::string(columns + 2, '#'), columns + 2, 0, 0, 5 * rows * columns};
    for (std::size_t* cell : {&maze.start, &maze.exit}) {
        std::size_t row = 0;
        input >> row >> *cell;
        *cell += row * maze.width;
    }
    for (std::string row; input >> row;) maze.cells += '#' + row + '#';
    maze.cells.append(maze.width, '#');
    maze.cells[maze.start] = maze.cells[maze.exit] = '.';
    return maze;
}

bool has_way_out(Maze maze) {
    for (std::vector<std::size_t> waiting{maze.start}; !waiting.empty();) {
        const std::size_t cell = waiting.back();
        waiting.pop_back();
        if (maze.cells[cell] == '#') continue;
        maze.cells[cell] = '#';
        for (const std::size_t next : maze.around(cell)) waiting.push_back(next);
    }
    return maze.cells[maze.exit] == '#';
}

/// Returns why the explorer is wrong, or "".
std::string follow(const Maze& maze) {
    std::size_t here = maze.start;
    for (std::size_t tried = 0; here != maze.exit; ++tried) {
        std::string word;
        if (!(std::cin >> std::setw(20) >> word)) return "the program ended inside the maze";
        if (word == "trapped") return has_way_out(maze) ? "it gave up, but there is a way out" : "";
        const std::size_t direction = word.size() == 1 ? letters.find(word) : std::string::npos;
        if (direction == std::string::npos) return "expected U, D, L, R or trapped";
        if (tried == maze.most_steps) return "too many steps";
        const std::size_t next = maze.around(here)[direction];
        if (maze.cells[next] == '.') here = next;
        std::cout << (here == maze.exit ? "exit\n" : here == next ? "moved\n" : "wall\n") << std::flush;
    }
    return "";
}

}  // namespace

int main(int count, char** arguments) {
    if (count < 4) return 1;
    std::ifstream input(arguments[1]);
    std::string mistake = follow(read_maze(input));
    if (char extra = 0; mistake.empty() && std::cin >> extra) mistake = "it went on printing after the end";
    std::ofstream(std::string(arguments[3]) + "judgemessage.txt") << mistake;
    return mistake.empty() ? 42 : 43;
}
