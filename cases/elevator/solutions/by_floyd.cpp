// Accepted: Floyd-Warshall finds the fewest presses between all pairs of floors.
#include <algorithm>
#include <iostream>

constexpr int far = 1000;
int presses[201][201];

int main() {
    int n = 0, a = 0, b = 0;
    std::cin >> n >> a >> b;
    for (int from = 1; from <= n; ++from) {
        int k = 0;
        std::cin >> k;
        for (int to = 1; to <= n; ++to) presses[from][to] = to == from + k || to == from - k ? 1 : far;
        presses[from][from] = 0;
    }
    for (int via = 1; via <= n; ++via) {
        for (int from = 1; from <= n; ++from) {
            for (int to = 1; to <= n; ++to) {
                presses[from][to] = std::min(presses[from][to], presses[from][via] + presses[via][to]);
            }
        }
    }
    std::cout << (presses[a][b] == far ? -1 : presses[a][b]) << '\n';
}
