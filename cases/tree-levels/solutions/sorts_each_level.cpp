// Wrong: keeps each level in a set, which orders it by number and not from left to right.
#include <cstdio>
#include <set>

int left[100001], right[100001];

int main() {
    int n = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int node = 1; node <= n; ++node) {
        if (std::scanf("%d %d", &left[node], &right[node]) != 2) return 1;
    }
    for (std::set<int> level{1}; !level.empty();) {
        std::set<int> below;
        for (const int node : level) {
            std::printf("%d%c", node, node == *level.rbegin() ? '\n' : ' ');
            below.insert({left[node], right[node]});
        }
        below.erase(0);
        level.swap(below);
    }
}
