// Accepts any shortest way. Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <charconv>
#include <cstddef>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int accepted = 42, rejected = 43, jury_error = 1;
constexpr long no_way = -1;

using Maze = std::vector<std::string>;

struct Way {
    long steps = no_way;
    std::string fault = {};  // Empty if the text is well formed and its moves, if any, lead to the exit.
};

Maze read_maze(const char* path) {
    std::ifstream input(path);
    std::size_t rows = 0, columns = 0;
    input >> rows >> columns;
    Maze maze(rows);
    for (std::string& row : maze) {
        if (!(input >> row) || row.size() != columns) return {};
    }
    return maze;
}

std::string walking_fault(const Maze& maze, const std::string& moves) {
    if (maze[0][0] != '.') return "the start is a wall";
    // A step off the top or the left wraps round to a huge number, and so fails the same test.
    std::size_t row = 0, column = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const auto fault = [&](const char* what) { return "move " + std::to_string(i + 1) + what; };
        if (moves[i] == 'U') {
            --row;
        } else if (moves[i] == 'D') {
            ++row;
        } else if (moves[i] == 'L') {
            --column;
        } else if (moves[i] == 'R') {
            ++column;
        } else {
            return fault(" is not one of UDLR");
        }
        if (row >= maze.size() || column >= maze[row].size()) return fault(" leaves the maze");
        if (maze[row][column] != '.') return fault(" runs into a wall");
    }
    if (row + 1 == maze.size() && column + 1 == maze[row].size()) return "";
    return "the way ends in row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1);
}

Way read_way(std::istream& text, const Maze& maze) {
    std::string word, moves;
    text >> word;
    Way way;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), way.steps);
    if (error != std::errc{} || end != word.data() + word.size() || way.steps < no_way) {
        return {.fault = "expected the number of steps, or -1"};
    }
    if (way.steps > 0 && (!(text >> moves) || moves.size() != static_cast<std::size_t>(way.steps))) {
        return {.fault = "expected " + std::to_string(way.steps) + " moves, found " +
                         std::to_string(moves.size())};
    }
    if (text >> word) return {.fault = "extra text after the answer"};
    if (way.steps != no_way) way.fault = walking_fault(maze, moves);
    return way;
}

int compare(const Way& jury, const Way& candidate, std::ostream& feedback) {
    if (!jury.fault.empty()) {
        feedback << "the jury's answer is bad: " << jury.fault << '\n';
        return jury_error;
    }
    if (!candidate.fault.empty()) {
        feedback << candidate.fault << '\n';
        return rejected;
    }
    if (candidate.steps == jury.steps) return accepted;
    if (candidate.steps != no_way && (jury.steps == no_way || candidate.steps < jury.steps)) {
        feedback << "the jury says " << jury.steps << ", but a way of " << candidate.steps
                 << " steps is valid\n";
        return jury_error;
    }
    feedback << "expected " << jury.steps << " steps, found " << candidate.steps << '\n';
    return rejected;
}

}  // namespace

int main(int argc, char** argv) {
    const Maze maze = argc < 4 ? Maze{} : read_maze(argv[1]);
    if (maze.empty()) {
        std::cerr << "cannot read the maze; usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return jury_error;
    }
    std::ios::sync_with_stdio(false);
    std::ifstream answer(argv[2]);
    std::ofstream feedback(std::string(argv[3]) + "/judgemessage.txt");
    return compare(read_way(answer, maze), read_way(std::cin, maze), feedback);
}
