#include "roster/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t no_row = std::numeric_limits<size_t>::max();

// Folded headings.
constexpr std::string_view id_headings =
    "id identifier username studentid sisuserid sisloginid idnumber githubusername login 学号";
constexpr std::string_view name_headings = "student name fullname studentname 姓名";
constexpr std::string_view grade_headings = "grade score points mark marks pointsawarded 成绩 分数";

std::string_view cell_text(const TableRow& row, size_t column) {
    return column < row.size() ? trim(row[column].text) : "";
}

/// With either decimal mark. Where both occur, the first groups thousands.
std::optional<Exact> parse_points(std::string_view text) {
    const size_t comma = text.find(',');
    const size_t point = text.find('.');
    if (point == std::string_view::npos || comma == std::string_view::npos)
        return Exact::parse(replace_all(text, ",", "."));
    return parse_points(replace_all(text, comma < point ? "," : ".", ""));
}

/// The number in Moodle's "Participant 12", in any language.
std::string participant_number(std::string_view text) {
    const size_t start = text.find_last_not_of("0123456789");
    return start == std::string_view::npos ? "" : std::string(text.substr(start + 1));
}

bool is_canvas_assignment(std::string_view heading) {
    const size_t open = heading.rfind(" (");
    return open != std::string_view::npos && heading.ends_with(')') &&
           parse_integer(heading.substr(open + 2, heading.size() - open - 3));
}

/// "Lima, Ana", "Ana Lima" and "limaana" have a form in common.
std::set<std::string> name_forms(std::string_view name) {
    auto words = split_words(replace_all(replace_all(name, ",", " "), "_", " "));
    std::set<std::string> forms;
    for (size_t turn = 0; turn < std::min<size_t>(words.size(), 6); ++turn) {
        forms.insert(folded(join(words, "")));
        std::rotate(words.begin(), words.begin() + 1, words.end());
    }
    forms.erase("");
    return forms;
}

/// Whether each word of one name, apart from initials, is in the other, or the reverse.
bool are_akin(const std::string& a, const std::string& b) {
    const auto is_within = [](const std::string& part, const std::string& whole) {
        const auto words = split_words(replace_all(part, ",", " "));
        return std::all_of(words.begin(), words.end(), [&](const std::string& word) {
            return folded(word).size() < 2 || contains(folded(whole), folded(word));
        });
    };
    return is_within(a, b) || is_within(b, a);
}

}  // namespace

std::vector<size_t> Gradebook::columns_named(std::string_view headings) const {
    std::vector<size_t> columns;
    for (size_t i = 0; i < header_.size(); ++i) {
        if (is_one_of(folded(header_[i].text), headings)) columns.push_back(i);
    }
    return columns;
}

bool Gradebook::find_header() {
    constexpr size_t most_title_rows = 20;
    std::vector<TableRow> table = parse_table(text_, separator_);
    for (size_t line = 0; line < std::min(table.size(), most_title_rows); ++line) {
        header_ = table[line];
        if (std::count_if(header_.begin(), header_.end(),
                          [](const TableCell& cell) { return !trim(cell.text).empty(); }) < 2)
            continue;
        rows_.assign(table.begin() + static_cast<ptrdiff_t>(line) + 1, table.end());
        std::erase_if(rows_, [](const TableRow& row) {
            return std::all_of(row.begin(), row.end(),
                               [](const TableCell& cell) { return trim(cell.text).empty(); });
        });
        id_columns_ = columns_named(id_headings);
        name_columns_ = columns_named(name_headings);
        if (name_columns_.empty())
            name_columns_ = columns_named("firstname lastname surname");
        else
            name_columns_.resize(1);

        // Moodle's headings are localised, but every row starts with one word and a number.
        const auto word_of = [](const TableRow& row) {
            return cell_text(row, 0).substr(
                0, cell_text(row, 0).size() - participant_number(cell_text(row, 0)).size());
        };
        const bool is_worksheet =
            header_.size() >= 5 && !rows_.empty() && word_of(header_) == cell_text(header_, 0) &&
            (id_columns_.empty() || folded(header_[0].text) == "identifier") &&
            std::all_of(rows_.begin(), rows_.end(), [&](const TableRow& row) {
                return !participant_number(cell_text(row, 0)).empty() && word_of(row) == word_of(rows_[0]);
            });
        if (is_worksheet || (folded(header_[0].text) == "identifier" && !rows_.empty() &&
                             cell_text(rows_[0], 0).starts_with("Participant"))) {
            platform_ = "moodle";
            id_columns_.insert(id_columns_.begin(), 0);
            name_columns_ = {1};
        } else if (!columns_named("section").empty() && !columns_named("id").empty()) {
            platform_ = "canvas";
            id_columns_.insert(id_columns_.begin(), columns_named("id")[0]);
        }
        if (!id_columns_.empty() || !name_columns_.empty()) return true;
    }
    return false;
}

void Gradebook::find_grade_column(const GradebookRequest& request, const std::string& assignment_title) {
    const auto columns_where = [&](const auto& fits) {
        std::vector<size_t> columns;
        for (size_t i = 0; i < header_.size(); ++i) {
            if (fits(i, std::string(cell_text(header_, i)))) columns.push_back(i);
        }
        return columns;
    };
    const auto title_of = [](const std::string& heading) {
        return folded(
            heading.substr(0, is_canvas_assignment(heading) ? heading.rfind(" (") : heading.find(" [")));
    };
    const auto is_assignment = [](size_t /*column*/, const std::string& heading) {
        return is_canvas_assignment(heading) || (contains(heading, "[") && contains(heading, "|"));
    };
    if (platform_ == "moodle") {
        // The maximum is the same number in every row, and follows the grade.
        const auto constant = columns_where([&](size_t column, const std::string& /*heading*/) {
            return column > 2 && std::all_of(rows_.begin(), rows_.end(), [&](const TableRow& row) {
                       return cell_text(row, column) == cell_text(rows_[0], column) &&
                              parse_points(cell_text(row, column));
                   });
        });
        if (!constant.empty()) maximum_column_ = constant.back();
    }
    if (const auto named = columns_named("maximumgrade maxpoints pointspossible pointsavailable outof");
        !named.empty())
        maximum_column_ = named[0];

    const std::string wanted = folded(request.column.empty() ? assignment_title : request.column);
    std::vector<size_t> options = columns_where([&](size_t /*column*/, const std::string& heading) {
        return !wanted.empty() && (title_of(heading) == wanted || folded(heading) == wanted);
    });
    if (options.empty() && !request.column.empty()) {
        options = columns_where([&](size_t /*column*/, const std::string& heading) {
            return contains(lowercase(heading), lowercase(request.column));
        });
    } else if (options.empty()) {
        options = columns_where(is_assignment);
        std::erase_if(options, [&](size_t column) {
            return is_one_of(title_of(header_[column].text), "total weightedtotal");
        });
        if (options.empty()) options = columns_named(grade_headings);
        if (options.empty() && platform_ == "moodle" && maximum_column_.value_or(0) > 0)
            options = {*maximum_column_ - 1};
    }
    if (options.size() != 1) {
        std::vector<std::string> headings;
        for (size_t i = 0; i < header_.size(); ++i) {
            if (options.empty() || std::count(options.begin(), options.end(), i) > 0)
                headings.push_back("'" + header_[i].text + "'");
        }
        throw UserError(fmt::format("cannot tell which column of {} takes the grades", request.file),
                        "name one with --column: " + abbreviate(join(headings, ", "), 1000));
    }
    grade_column_ = options[0];
}

void Gradebook::find_maximum() {
    std::string stated(maximum_column_ && !rows_.empty() ? cell_text(rows_[0], *maximum_column_) : "");
    // Blackboard: "Lab 1 [Total Pts: 20 Score] |123".
    const std::string& heading = header_[grade_column_].text;
    if (const size_t open = heading.rfind('['); open != std::string::npos && contains(heading, "|")) {
        for (const auto& word : split_words(replace_all(heading.substr(open), "]", " "))) {
            if (stated.empty() && parse_points(word)) stated = word;
        }
    }
    std::erase_if(rows_, [&](const TableRow& row) {
        const bool is_maximum = std::any_of(row.begin(), row.end(), [](const TableCell& cell) {
            return folded(cell.text) == "pointspossible";
        });
        if (is_maximum) stated = cell_text(row, grade_column_);
        return is_maximum ||
               (name_in(row).empty() && (id_columns_.empty() || cell_text(row, id_columns_[0]).empty()));
    });
    maximum_ = parse_points(stated);
    if (!stated.empty() && !(0 < maximum_.value_or(0)))
        throw UserError(fmt::format("the gradebook gives '{}' as the most points for '{}'", stated, heading),
                        "grades are scaled to that, so make it a number above 0");
    decimal_comma_ = stated.find_first_of(".,") == std::string::npos
                         ? separator_ == ';'
                         : stated[stated.find_last_of(".,")] == ',';
}

Gradebook::Gradebook(const GradebookRequest& request, const std::string& assignment_title) {
    if (request.bytes.starts_with("PK\3\4"))
        throw UserError(request.file + " is a spreadsheet, not CSV", "export the gradebook as CSV");
    text_ = decode_text(request.bytes, request.encoding, request.file);
    encoding_ = text_ == request.bytes ? "" : request.encoding;
    const std::string_view separators = ",;\t|";
    const bool found = std::any_of(separators.begin(), separators.end(), [&](char separator) {
        separator_ = separator;
        return find_header();
    });
    if (!found)
        throw UserError(request.file + " has no heading row that names the students",
                        "export it from the course site, or give it a column called Name or ID");
    find_grade_column(request, assignment_title);
    find_maximum();
}

std::string Gradebook::name_in(const TableRow& row) const {
    std::vector<std::string> parts;
    for (const size_t column : name_columns_) parts.emplace_back(cell_text(row, column));
    return std::string(trim(join(parts, " ")));
}

std::vector<size_t> Gradebook::match_rows(const ClassResults& results) const {
    using Index = std::map<std::string, std::set<size_t>>;
    // A spreadsheet may have turned 101 into 101.0.
    const auto id_in = [&](size_t row, size_t column) {
        const std::string_view text = cell_text(rows_[row], column);
        return lowercase(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
    };
    Index by_own_id;
    Index by_any_id;
    Index by_name;
    for (size_t row = 0; row < rows_.size(); ++row) {
        for (const size_t column : id_columns_) by_any_id[id_in(row, column)].insert(row);
        if (!platform_.empty())
            by_own_id[platform_ == "moodle" ? participant_number(cell_text(rows_[row], 0))
                                            : id_in(row, id_columns_[0])]
                .insert(row);
        for (const auto& form : name_forms(name_in(rows_[row]))) by_name[form].insert(row);
    }
    by_any_id.erase("");
    std::vector<size_t> matches;
    std::map<size_t, int> claims;
    for (const StudentRecord& student : results.students) {
        // In a platform's own file, only its ids are trusted.
        const bool is_own_file = results.platform == platform_ && !student.id.empty();
        std::set<size_t> rows = is_own_file
                                    ? by_own_id[student.id]
                                    : by_any_id[lowercase(student.id.empty() ? student.name : student.id)];
        // Canvas's and Moodle's numbers can mean anything elsewhere, such as a row's place in a list.
        const bool is_internal_id =
            !student.id.empty() && (results.platform == "canvas" || results.platform == "moodle");
        const std::set<size_t>& namesakes = by_name[folded(student.name)];
        if (!is_own_file && is_internal_id && !name_columns_.empty()) {
            std::erase_if(rows, [&](size_t row) {
                return !platform_.empty() || (namesakes.empty() ? !are_akin(name_in(rows_[row]), student.name)
                                                                : !namesakes.contains(row));
            });
        }
        if (!is_own_file && rows.empty()) rows = namesakes;
        matches.push_back(rows.size() == 1 ? *rows.begin() : no_row);
        ++claims[matches.back()];
    }
    for (size_t& row : matches) row = claims[row] > 1 ? no_row : row;
    return matches;
}

FilledGradebook Gradebook::fill(const ClassResults& results) const {
    FilledGradebook filled{.column = header_[grade_column_].text, .maximum = maximum_};
    std::vector<const StudentRecord*> owners(rows_.size());
    const auto matches = match_rows(results);
    for (size_t i = 0; i < matches.size(); ++i) {
        if (matches[i] == no_row)
            filled.unmatched.push_back(results.students[i].key);
        else
            owners[matches[i]] = &results.students[i];
    }
    const Exact scale = maximum_ && results.max_total() != 0 ? *maximum_ / results.max_total() : 1;
    size_t copied = 0;
    for (size_t i = 0; i < rows_.size(); ++i) {
        const TableRow& row = rows_[i];
        const std::string name =
            name_in(row).empty() ? std::string(cell_text(row, id_columns_[0])) : name_in(row);
        const bool is_excused = lowercase(cell_text(row, grade_column_)) == "ex";
        if (is_excused || owners[i] == nullptr)
            (is_excused ? filled.excused : filled.missing).push_back(name);
        const auto total = owners[i] == nullptr || is_excused ? std::nullopt : results.total(*owners[i]);
        if (!total) continue;
        std::string grade = replace_all(to_string(*total * scale), ".", decimal_comma_ ? "," : ".");
        const bool is_short_row = grade_column_ >= row.size();
        const TableCell cell =
            is_short_row ? TableCell{"", row.back().end, row.back().end} : row[grade_column_];
        if (contains(grade, {&separator_, 1}) || (cell.end > cell.begin && text_[cell.begin] == '"'))
            grade = '"' + grade + '"';
        filled.bytes += text_.substr(copied, cell.begin - copied) +
                        std::string(is_short_row ? grade_column_ + 1 - row.size() : 0, separator_) + grade;
        copied = cell.end;
        ++filled.filled;
    }
    filled.bytes += text_.substr(copied);
    if (!encoding_.empty()) filled.bytes = convert_encoding(filled.bytes, "UTF-8", encoding_).value();
    return filled;
}

}  // namespace judge
