// Accepted: only steps up and left make a way longer, so a 0-1 search minimises their number.
#include <cstdio>
#include <deque>
#include <string>
#include <utility>

constexpr int stride = 1002, start = stride + 1, steps[] = {stride, 1, -stride, -1};
char maze[stride * stride];
int entered_by[stride * stride];

int main() {
    int n = 0, m = 0;
    if (std::scanf("%d %d", &n, &m) != 2) return 1;
    for (int row = 0; row < n; ++row) {
        if (std::scanf("%1000s", &maze[start + row * stride]) != 1) return 1;
    }
    for (std::deque<std::pair<int, int>> pending{{start, 0}}; !pending.empty();) {
        const auto [cell, move] = pending.front();
        pending.pop_front();
        if (maze[cell] != '.') continue;
        maze[cell] = 'o';
        entered_by[cell] = move;
        for (const int free : {0, 1}) pending.emplace_front(cell + steps[free], free);
        for (const int detour : {2, 3}) pending.emplace_back(cell + steps[detour], detour);
    }

    const int goal = n * stride + m;
    if (maze[goal] != 'o') {
        std::puts("-1");
        return 0;
    }
    std::string backwards;
    for (int cell = goal; cell != start; cell -= steps[entered_by[cell]])
        backwards += "DRUL"[entered_by[cell]];
    std::printf("%zu\n%s\n", backwards.size(), std::string(backwards.rbegin(), backwards.rend()).c_str());
}
