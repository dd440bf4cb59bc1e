// Accepts any valid placement. Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int accepted = 42, rejected = 43, jury_error = 1;

struct Claim {
    bool has_placement = false;
    std::string fault = {};  // Empty if the text is well formed and its placement, if any, is valid.
};

std::string placement_fault(std::istream& text, int size) {
    std::vector<int> columns;
    for (int row = 1; row <= size; ++row) {
        const std::string place = "row " + std::to_string(row);
        std::string word;
        if (!(text >> word)) return place + ": the column is missing";
        int column = 0;
        const char* end = word.data() + word.size();
        if (std::from_chars(word.data(), end, column).ptr != end || column < 1 || column > size) {
            return place + ": expected a column from 1 to " + std::to_string(size);
        }
        int other_row = 1;
        for (const int other : columns) {
            if (other == column || std::abs(other - column) == row - other_row) {
                return place + ": attacked by the queen in row " + std::to_string(other_row);
            }
            ++other_row;
        }
        columns.push_back(column);
    }
    return "";
}

Claim read_claim(std::istream& text, int size) {
    std::string word;
    text >> word;
    if (word != "YES" && word != "NO") return {.fault = "expected YES or NO"};
    Claim claim{.has_placement = word == "YES"};
    if (claim.has_placement) claim.fault = placement_fault(text, size);
    if (claim.fault.empty() && text >> word) claim.fault = "extra text after the answer";
    return claim;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return jury_error;
    }
    const auto finish = [&](int status, const std::string& message) {
        std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << message << '\n';
        return status;
    };
    int size = 0;
    if (!(std::ifstream(argv[1]) >> size)) return finish(jury_error, "cannot read the input");
    std::ifstream answer(argv[2]);
    const Claim jury = read_claim(answer, size);
    if (!jury.fault.empty()) return finish(jury_error, "the jury's answer is bad: " + jury.fault);

    const Claim candidate = read_claim(std::cin, size);
    if (!candidate.fault.empty()) return finish(rejected, candidate.fault);
    if (candidate.has_placement == jury.has_placement) return accepted;
    if (jury.has_placement) return finish(rejected, "found NO, but a placement exists");
    return finish(jury_error, "the jury says NO, but this placement is valid");
}
