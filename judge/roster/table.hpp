// A CSV file that remembers where each cell stands, so that one can change and every other byte stay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct TableCell {
    std::string text;
    size_t begin = 0;  ///< Offsets in the file, with the cell's quotes.
    size_t end = 0;
};

using TableRow = std::vector<TableCell>;

/// Any text is a table. Empty lines give no row, so each row has a cell.
std::vector<TableRow> parse_table(std::string_view text, char separator);

/// Without spaces around it. Empty if the row is too short.
std::string_view cell_text(const TableRow& row, size_t column);

}  // namespace judge
