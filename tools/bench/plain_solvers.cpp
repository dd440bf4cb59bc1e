// The floor for the reference solvers: each one's algorithm as a plain loop, without the search library.
// The first argument names the problem.
#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace {

using std::cin;
using std::cout;
using Numbers = std::vector<int>;

int n = 0;
int m = 0;

/// Inside a border of one cell, so that no step needs a test of bounds. A row is m + 2 wide.
std::string read_bordered(char border) {
    std::string cells(m + 2, border);
    for (std::string row; cin >> row;) cells += border + row + border;
    return cells.append(m + 2, border);
}

void diagonal_painting() {
    cin >> n >> m;
    const std::string cells = read_bordered('X');
    const auto has = [&](int cell, char colour) { return cells[cell] == colour || cells[cell] == 'G'; };
    int strokes = 0;
    for (int cell = m + 3; cell < (n + 1) * (m + 2); ++cell) {
        if (has(cell, 'B') && !has(cell - m - 1, 'B')) ++strokes;
        if (has(cell, 'Y') && !has(cell - m - 3, 'Y')) ++strokes;
    }
    cout << strokes << '\n';
}

void elevator() {
    int start = 0;
    int goal = 0;
    cin >> n >> start >> goal;
    Numbers jump(n + 1);
    Numbers presses(n + 1, -1);
    for (int floor = 1; floor <= n; ++floor) cin >> jump[floor];
    presses[start] = 0;
    Numbers queue{start};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const int floor = queue[i];
        for (const int next : {floor + jump[floor], floor - jump[floor]}) {
            if (next < 1 || next > n || presses[next] >= 0) continue;
            presses[next] = presses[floor] + 1;
            queue.push_back(next);
        }
    }
    cout << presses[goal] << '\n';
}

void image_components() {
    cin >> n;
    m = n;
    std::string cells = read_bordered('0');
    int groups = 0;
    Numbers stack;
    for (int first = 0; first < (n + 2) * (n + 2); ++first) {
        if (cells[first] != '1') continue;
        ++groups;
        cells[first] = '0';
        for (stack.push_back(first); !stack.empty();) {
            const int cell = stack.back();
            stack.pop_back();
            for (const int step : {-n - 3, -n - 2, -n - 1, -1, 1, n + 1, n + 2, n + 3}) {
                if (cells[cell + step] != '1') continue;
                cells[cell + step] = '0';
                stack.push_back(cell + step);
            }
        }
    }
    cout << groups << '\n';
}

void knight_distances() {
    int row = 0;
    int column = 0;
    cin >> n >> m >> row >> column;
    Numbers distance(n * m, -1);
    std::vector<std::pair<int, int>> queue{{row - 1, column - 1}};
    distance[(row - 1) * m + column - 1] = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [r, c] = queue[i];
        for (const auto& [down, right] :
             {std::pair{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}) {
            if (r + down < 0 || r + down >= n || c + right < 0 || c + right >= m ||
                distance[(r + down) * m + c + right] >= 0)
                continue;
            distance[(r + down) * m + c + right] = distance[r * m + c] + 1;
            queue.emplace_back(r + down, c + right);
        }
    }
    for (int cell = 0; cell < n * m; ++cell) {
        cout << std::left << std::setw(5) << distance[cell];
        if (cell % m == m - 1) cout << '\n';
    }
}

void maze_path() {
    cin >> n >> m;
    std::string cells = read_bordered('#');
    const std::array steps{-m - 2, -1, 1, m + 2};
    const int start = m + 3;
    const int exit = n * (m + 2) + m;
    Numbers queue(cells[start] == '.' ? 1 : 0, start);
    cells[start] = queue.empty() ? '#' : '\0';
    for (std::size_t i = 0; i < queue.size() && cells[exit] == '.'; ++i) {
        for (char way = 0; way < 4; ++way) {
            const int next = queue[i] + steps[way];
            if (cells[next] != '.') continue;
            cells[next] = way;
            queue.push_back(next);
        }
    }
    if (cells[exit] > 3) return void(cout << "-1\n");
    std::string letters;
    for (int cell = exit; cell != start; cell -= steps[cells[cell]])
        letters += std::string_view("ULRD")[cells[cell]];
    std::reverse(letters.begin(), letters.end());
    cout << letters.size() << '\n' << letters << '\n';
}

void meteor_shower() {
    constexpr int side = 305;
    Numbers lost_at(side * side, INT_MAX);
    for (int i = 0; i < side; ++i) lost_at[i] = lost_at[i * side] = 0;
    int x = 0;
    int y = 0;
    int time = 0;
    for (cin >> m; cin >> x >> y >> time;) {
        for (const int step : {0, -side, -1, 1, side}) {
            int& lost = lost_at[(x + 1) * side + y + 1 + step];
            lost = std::min(lost, time);
        }
    }
    std::vector<std::pair<int, int>> queue(lost_at[side + 1] > 0 ? 1 : 0, {side + 1, 0});
    if (lost_at[side + 1] == INT_MAX) return void(cout << "0\n");
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto [point, now] = queue[i];
        for (const int next : {point - side, point - 1, point + 1, point + side}) {
            if (lost_at[next] == INT_MAX) return void(cout << now + 1 << '\n');
            if (lost_at[next] <= now + 1) continue;
            lost_at[next] = 0;
            queue.emplace_back(next, now + 1);
        }
    }
    cout << "-1\n";
}

Numbers placed;

/// Stops when `found` returns true, and skips a branch when `is_hopeless` does.
template <class Found, class Prune>
bool place_queens(uint64_t columns, uint64_t left, uint64_t right, const Found& found,
                  const Prune& is_hopeless) {
    if (std::ssize(placed) == n) return found();
    if (is_hopeless()) return false;
    for (int column = 0; column < n; ++column) {
        const uint64_t bit = uint64_t{1} << column;
        if (((columns | left | right) & bit) != 0) continue;
        placed.push_back(column);
        if (place_queens(columns | bit, (left | bit) >> 1, (right | bit) << 1, found, is_hopeless))
            return true;
        placed.pop_back();
    }
    return false;
}

void print_queens(const Numbers& columns) {
    for (int row = 0; row < n; ++row) cout << columns[row] + 1 << (row + 1 < n ? ' ' : '\n');
}

void queens_all() {
    cin >> n;
    std::vector<Numbers> all;
    place_queens(
        0, 0, 0, [&] { return all.push_back(placed), false; }, [] { return false; });
    cout << all.size() << '\n';
    std::for_each(all.begin(), all.end(), print_queens);
}

void queens_exists() {
    cin >> n;
    if (!place_queens(
            0, 0, 0, [] { return true; }, [] { return false; }))
        return void(cout << "NO\n");
    cout << "YES\n";
    print_queens(placed);
}

void queens_best() {
    cin >> n;
    Numbers weights(n * n);
    for (int& weight : weights) cin >> weight;
    Numbers most(n + 1);
    for (int row = n - 1; row >= 0; --row)
        most[row] = most[row + 1] + *std::max_element(&weights[row * n], &weights[row * n] + n);
    Numbers totals(n + 1);
    const auto total = [&] {
        const int rows = static_cast<int>(placed.size());
        return totals[rows] = rows == 0 ? 0 : totals[rows - 1] + weights[(rows - 1) * n + placed.back()];
    };
    int best = -1;
    place_queens(
        0, 0, 0, [&] { return best = std::max(best, total()), false; },
        [&] { return total() + most[placed.size()] <= best; });
    cout << best << '\n';
}

long count_queens(unsigned open, unsigned left, unsigned right) {
    long count = open == 0 ? 1 : 0;
    for (unsigned safe = open & ~(left | right); safe != 0; safe &= safe - 1) {
        const unsigned bit = safe & -safe;
        count += count_queens(open - bit, (left | bit) >> 1, (right | bit) << 1);
    }
    return count;
}

void queens_count() {
    cin >> n;
    cout << count_queens((1U << n) - 1, 0, 0) << '\n';
}

int count_sudokus(const std::string& givens, int cell, uint64_t used) {
    if (cell == 16) return 1;
    int count = 0;
    for (int digit = 0; digit < 4; ++digit) {
        const uint64_t units = (1ULL << cell / 4 * 4 | 1ULL << (16 + cell % 4 * 4) |
                                1ULL << (32 + cell / 8 * 8 + cell % 4 / 2 * 4))
                               << digit;
        if ((used & units) == 0 && (givens[cell] == '.' || givens[cell] == '1' + digit))
            count += count_sudokus(givens, cell + 1, used | units);
    }
    return count;
}

void sudoku_count() {
    std::string givens;
    for (std::string row; cin >> row;) givens += row;
    cout << count_sudokus(givens, 0, 0) << '\n';
}

void tree_levels() {
    cin >> n;
    std::vector<std::array<int, 2>> children(n + 1);
    for (int node = 1; node <= n; ++node) cin >> children[node][0] >> children[node][1];
    Numbers queue{1};
    for (std::size_t i = 0, level_end = 1; i < queue.size(); ++i) {
        for (const int child : children[queue[i]]) {
            if (child != 0) queue.push_back(child);
        }
        cout << queue[i] << (i + 1 == level_end ? '\n' : ' ');
        if (i + 1 == level_end) level_end = queue.size();
    }
}

}  // namespace

int main(int count, char** arguments) {
    std::ios::sync_with_stdio(false);
    const std::map<std::string, void (*)()> solvers{{"diagonal-painting", diagonal_painting},
                                                    {"elevator", elevator},
                                                    {"image-components", image_components},
                                                    {"knight-distances", knight_distances},
                                                    {"maze-path", maze_path},
                                                    {"meteor-shower", meteor_shower},
                                                    {"queens-all", queens_all},
                                                    {"queens-best", queens_best},
                                                    {"queens-count", queens_count},
                                                    {"queens-exists", queens_exists},
                                                    {"sudoku-count", sudoku_count},
                                                    {"tree-levels", tree_levels}};
    if (count != 2) return 2;
    solvers.at(arguments[1])();
}
