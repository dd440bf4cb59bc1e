#include "roster/gradebook.hpp"

#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "roster/row_matching.hpp"

namespace judge {
namespace {

constexpr std::string_view zip_signature = "PK\3\4";

/// Empty for UTF-8. A byte order mark is read as a character, so that it is written back too.
std::string encoding_of(const GradebookRequest& request) {
    if (request.bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (request.bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    return is_utf8(request.bytes) ? "" : request.encoding;
}

std::vector<std::string> keys_without_row(const ClassResults& results,
                                          const std::vector<const StudentRecord*>& owners) {
    const std::set<const StudentRecord*> matched(owners.begin(), owners.end());
    std::vector<std::string> keys;
    for (const StudentRecord& student : results.students) {
        if (!matched.contains(&student)) keys.push_back(student.key);
    }
    return keys;
}

/// Each of `cells` takes the place that it states. Requires them in order.
std::string with_cells_replaced(std::string_view text, const std::vector<TableCell>& cells) {
    std::string result;
    size_t copied = 0;
    for (const TableCell& cell : cells) {
        result += text.substr(copied, cell.begin - copied);
        result += cell.text;
        copied = cell.end;
    }
    result += text.substr(copied);
    return result;
}

}  // namespace

Gradebook::Gradebook(const GradebookRequest& request, const std::string& assignment_title)
    : encoding_(encoding_of(request)) {
    if (request.bytes.starts_with(zip_signature)) {
        throw UserError(request.file + " is a spreadsheet, not CSV", "export the gradebook as CSV");
    }
    text_ = decode_text(request.bytes, encoding_, request.file);
    std::optional<Sheet> sheet = read_sheet(text_);
    if (!sheet) {
        throw UserError(request.file + " has no heading row that names the students",
                        "export it from the course site, or give it a column called Name or ID");
    }
    sheet_ = std::move(*sheet);
    column_ = find_grade_column(
        sheet_, {.file = request.file, .heading = request.column, .assignment_title = assignment_title});
    std::erase_if(sheet_.rows,
                  [&](const TableRow& row) { return is_row_of_maxima(row) || sheet_.label_of(row).empty(); });
}

TableCell Gradebook::written_cell(const TableRow& row, const Exact& grade) const {
    const bool is_short_row = column_.index >= row.size();
    TableCell cell = is_short_row ? TableCell{"", row.back().end, row.back().end} : row[column_.index];
    const bool was_quoted = cell.end > cell.begin && text_[cell.begin] == '"';

    cell.text = replace_all(to_string(grade), ".", column_.has_decimal_comma ? "," : ".");
    if (was_quoted || contains(cell.text, {&sheet_.separator, 1})) cell.text = '"' + cell.text + '"';
    if (is_short_row) cell.text.insert(0, column_.index + 1 - row.size(), sheet_.separator);
    return cell;
}

FilledGradebook Gradebook::fill(const ClassResults& results) const {
    const std::vector<const StudentRecord*> owners = owners_of_rows(sheet_, results);
    FilledGradebook filled{.column = sheet_.header[column_.index].text,
                           .maximum = column_.maximum,
                           .unmatched = keys_without_row(results, owners)};
    const Exact most = results.max_total();
    const Exact scale = column_.maximum && most != 0 ? *column_.maximum / most : 1;

    std::vector<TableCell> written;
    for (size_t i = 0; i < sheet_.rows.size(); ++i) {
        const TableRow& row = sheet_.rows[i];
        const bool is_excused = lowercase(cell_text(row, column_.index)) == "ex";
        if (is_excused) {
            filled.excused.push_back(sheet_.label_of(row));
        } else if (owners[i] == nullptr) {
            filled.missing.push_back(sheet_.label_of(row));
        } else if (const std::optional<Exact> total = results.total(*owners[i])) {
            written.push_back(written_cell(row, *total * scale));
        }
    }
    filled.filled = written.size();
    filled.bytes = with_cells_replaced(text_, written);
    if (!encoding_.empty()) filled.bytes = convert_encoding(filled.bytes, "UTF-8", encoding_).value();
    return filled;
}

}  // namespace judge
