// Accepted: each 1 starts a group, and is united with the neighbours read before it.
#include <iostream>
#include <string>

constexpr int stride = 1002;
int parent[stride * stride];  // 0 for a blank pixel and for the border.

int root_of(int pixel) {
    while (parent[pixel] != pixel) pixel = parent[pixel] = parent[parent[pixel]];
    return pixel;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n = 0, groups = 0;
    std::cin >> n;
    for (int row = 1; row <= n; ++row) {
        std::string line;
        std::cin >> line;
        int pixel = row * stride;
        for (const char value : line) {
            ++pixel;
            if (value == '0') continue;
            parent[pixel] = pixel;
            ++groups;
            for (const int other : {pixel - 1, pixel - stride - 1, pixel - stride, pixel - stride + 1}) {
                if (parent[other] == 0) continue;
                const int mine = root_of(pixel), theirs = root_of(other);
                if (mine != theirs) --groups;
                parent[mine] = theirs;
            }
        }
    }
    std::cout << groups << '\n';
}
