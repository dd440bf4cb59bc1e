// Wrong: joins pixels by their sides only.
#include <cstdio>
#include <vector>

constexpr int stride = 1002;
char image[stride * stride];

int main() {
    int n = 0, groups = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int row = 1; row <= n; ++row) {
        if (std::scanf("%1000s", &image[row * stride + 1]) != 1) return 1;
    }
    for (int first = 0; first < (n + 1) * stride; ++first) {
        if (image[first] != '1') continue;
        ++groups;
        for (std::vector<int> stack{first}; !stack.empty();) {
            const int pixel = stack.back();
            stack.pop_back();
            if (image[pixel] != '1') continue;
            image[pixel] = '0';
            for (const int step : {1, -1, stride, -stride}) stack.push_back(pixel + step);
        }
    }
    std::printf("%d\n", groups);
}
