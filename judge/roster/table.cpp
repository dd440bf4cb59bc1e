#include "roster/table.hpp"

#include <csv.h>

#include "base/text.hpp"

namespace judge {

std::vector<TableRow> parse_table(std::string_view text, char separator) {
    struct State {
        std::vector<TableRow> rows{1};
        size_t begin = 0;
        size_t position = 0;
    } state;
    const auto on_cell = [](void* bytes, size_t size, void* data) {
        auto& own = *static_cast<State*>(data);
        own.rows.back().push_back(
            {size == 0 ? "" : std::string(static_cast<const char*>(bytes), size), own.begin, own.position});
        own.begin = own.position + 1;
    };
    const auto on_row = [](int /*ending*/, void* data) {
        auto& own = *static_cast<State*>(data);
        if (!own.rows.back().empty()) own.rows.emplace_back();
        own.begin = own.position + 1;
    };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    state.begin = state.position = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    // A byte at a time, since the parser does not say where it is.
    for (; state.position < text.size(); ++state.position)
        csv_parse(&parser, &text[state.position], 1, on_cell, on_row, &state);
    csv_fini(&parser, on_cell, on_row, &state);
    csv_free(&parser);
    if (state.rows.back().empty()) state.rows.pop_back();
    return std::move(state.rows);
}

}  // namespace judge
