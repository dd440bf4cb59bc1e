#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::size_t count = 0;
    std::cin >> count;
    std::vector<int> numbers(count);
    for (int& number : numbers) std::cin >> number;
    std::cout << *std::max_element(numbers.begin(), numbers.end()) << '\n';
}
