// Wrong: only ever presses the up button.
#include <iostream>

int main() {
    int n = 0, floor = 0, goal = 0, k[201] = {};
    std::cin >> n >> floor >> goal;
    for (int i = 1; i <= n; ++i) std::cin >> k[i];

    int presses = 0;
    while (floor < goal && k[floor] > 0) {
        floor += k[floor];
        ++presses;
    }
    std::cout << (floor == goal ? presses : -1) << '\n';
}
