// Too slow: backtracks over every route that repeats no floor.
#include <iostream>

int n, goal, k[201], best = -1;
bool on_route[201];

void ride(int floor, int presses) {
    if (floor < 1 || floor > n || on_route[floor]) return;
    if (floor == goal) {
        if (best < 0 || presses < best) best = presses;
        return;
    }
    on_route[floor] = true;
    ride(floor + k[floor], presses + 1);
    ride(floor - k[floor], presses + 1);
    on_route[floor] = false;
}

int main() {
    int start = 0;
    std::cin >> n >> start >> goal;
    for (int floor = 1; floor <= n; ++floor) std::cin >> k[floor];
    ride(start, 0);
    std::cout << best << '\n';
}
