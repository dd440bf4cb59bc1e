// A CSV file that remembers where each cell stands, so that one can change and every other byte stay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct TableCell {
    std::string text;
    size_t begin = 0;
    size_t end = 0;
};

using TableRow = std::vector<TableCell>;

/// Empty lines give no row.
std::vector<TableRow> parse_table(std::string_view text, char separator);

}  // namespace judge
