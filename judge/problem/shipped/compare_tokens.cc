// Compares tokens, and speaks testlib's protocol without needing its header.
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

static bool parse(const std::string& token, double& number) {
    char* end = nullptr;
    number = std::strtod(token.c_str(), &end);
    return token.find_first_not_of("0123456789+-.eE") == std::string::npos && *end == 0 &&
           std::isfinite(number);
}

static bool match(std::string expected, std::string found) {
    for (std::string* token : {&expected, &found}) {
        for (char& c : *token)
            c = IGNORE_CASE ? static_cast<char>(std::tolower(static_cast<unsigned char>(c))) : c;
    }
    double wanted = 0;
    double given = 0;
    if (expected == found) return true;
    if ((ABSOLUTE < 0 && RELATIVE < 0) || !parse(expected, wanted) || !parse(found, given)) return false;
    const double error = std::fabs(wanted - given);
    return error <= ABSOLUTE || (RELATIVE >= 0 && error <= RELATIVE * std::fabs(wanted));
}

int main(int count, char** arguments) {
    if (count < 4) return 3;
    std::ifstream output(arguments[2]);
    std::ifstream answer(arguments[3]);
    for (long position = 1;; ++position) {
        std::string expected;
        std::string found;
        answer >> expected;
        output >> found;
        if (expected.empty() && found.empty()) break;
        if (!expected.empty() && !found.empty() && match(expected, found)) continue;
        std::cerr << "wrong answer token " << position << " differs\n";
        return 1;
    }
    std::cerr << "ok all tokens match\n";
}
