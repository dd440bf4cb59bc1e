#include "roster/table.hpp"

#include <csv.h>

#include "base/text.hpp"

namespace judge {
namespace {

struct TableBuilder {
    std::vector<TableRow> rows{1};  ///< The last is still growing.
    size_t cell_begin = 0;
    size_t position = 0;
};

void end_cell(void* bytes, size_t size, void* data) {
    auto& builder = *static_cast<TableBuilder*>(data);
    std::string text = size == 0 ? "" : std::string(static_cast<const char*>(bytes), size);
    builder.rows.back().push_back({std::move(text), builder.cell_begin, builder.position});
    builder.cell_begin = builder.position + 1;
}

void end_row(int /*ending*/, void* data) {
    auto& builder = *static_cast<TableBuilder*>(data);
    if (!builder.rows.back().empty()) builder.rows.emplace_back();
    builder.cell_begin = builder.position + 1;
}

/// The parser would also skip tabs, which may be the separator.
int is_padding(unsigned char byte) {
    return byte == ' ' ? 1 : 0;
}

}  // namespace

std::vector<TableRow> parse_table(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, is_padding);

    const size_t start = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    TableBuilder builder{.cell_begin = start, .position = start};
    // A byte at a time, since the parser does not say where it is.
    for (; builder.position < text.size(); ++builder.position) {
        csv_parse(&parser, &text[builder.position], 1, end_cell, end_row, &builder);
    }
    csv_fini(&parser, end_cell, end_row, &builder);
    csv_free(&parser);

    if (builder.rows.back().empty()) builder.rows.pop_back();
    return std::move(builder.rows);
}

std::string_view cell_text(const TableRow& row, size_t column) {
    return column < row.size() ? trim(row[column].text) : "";
}

}  // namespace judge
