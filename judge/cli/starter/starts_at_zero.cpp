// Wrong when every number is negative.
#include <algorithm>
#include <iostream>

int main() {
    int count = 0;
    int largest = 0;
    std::cin >> count;
    for (int number = 0; std::cin >> number;) largest = std::max(largest, number);
    std::cout << largest << '\n';
}
