#include "roster/row_matching.hpp"

#include <algorithm>
#include <set>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr size_t no_row = std::numeric_limits<size_t>::max();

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

std::vector<const StudentRecord*> owners_of_rows(const Sheet& sheet, const ClassResults& results) {
    using Index = std::map<std::string, std::set<size_t>>;
    // A spreadsheet may have turned 101 into 101.0.
    const auto id_in = [&](size_t row, size_t column) {
        const std::string_view text = cell_text(sheet.rows[row], column);
        return lowercase(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
    };
    Index by_own_id;
    Index by_any_id;
    Index by_name;
    for (size_t row = 0; row < sheet.rows.size(); ++row) {
        for (const size_t column : sheet.id_columns) by_any_id[id_in(row, column)].insert(row);
        if (!sheet.platform.empty())
            by_own_id[sheet.platform == "moodle" ? std::string(participant_in(sheet.rows[row]).number)
                                                 : id_in(row, sheet.id_columns[0])]
                .insert(row);
        for (const auto& form : name_forms(sheet.name_in(sheet.rows[row]))) by_name[form].insert(row);
    }
    by_any_id.erase("");
    std::vector<size_t> matches;
    std::map<size_t, int> claims;
    for (const StudentRecord& student : results.students) {
        // In a platform's own file, only its ids are trusted.
        const bool is_own_file = results.platform == sheet.platform && !student.id.empty();
        std::set<size_t> rows = is_own_file
                                    ? by_own_id[student.id]
                                    : by_any_id[lowercase(student.id.empty() ? student.name : student.id)];
        // Canvas's and Moodle's numbers can mean anything elsewhere, such as a row's place in a list.
        const bool is_internal_id =
            !student.id.empty() && (results.platform == "canvas" || results.platform == "moodle");
        const std::set<size_t>& namesakes = by_name[folded(student.name)];
        if (!is_own_file && is_internal_id && !sheet.name_columns.empty()) {
            std::erase_if(rows, [&](size_t row) {
                return !sheet.platform.empty() ||
                       (namesakes.empty() ? !are_akin(sheet.name_in(sheet.rows[row]), student.name)
                                          : !namesakes.contains(row));
            });
        }
        if (!is_own_file && rows.empty()) rows = namesakes;
        matches.push_back(rows.size() == 1 ? *rows.begin() : no_row);
        ++claims[matches.back()];
    }
    for (size_t& row : matches) row = claims[row] > 1 ? no_row : row;
    std::vector<const StudentRecord*> owners(sheet.rows.size());
    for (size_t i = 0; i < matches.size(); ++i) {
        if (matches[i] != no_row) owners[matches[i]] = &results.students[i];
    }
    return owners;
}

}  // namespace judge
