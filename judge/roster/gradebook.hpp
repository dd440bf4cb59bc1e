// The teacher's own exported gradebook, with grades filled in.
#pragma once

#include "model/class_results.hpp"
#include "roster/table.hpp"

namespace judge {

struct GradebookRequest {
    std::string file{};  ///< For messages.
    std::string bytes{};
    std::string column{};  ///< Part of the grade column's heading. If empty, it must be evident.
    std::string encoding{};
};

struct FilledGradebook {
    std::string bytes;
    std::string column;
    std::optional<Exact> maximum;  ///< What the grades were scaled to, if the file states it.
    size_t filled = 0;
    std::vector<std::string> missing;    ///< In the gradebook, with no submission.
    std::vector<std::string> unmatched;  ///< Submitted, but not in exactly one row.
    std::vector<std::string> excused;
};

class Gradebook {
public:
    /// Throws UserError if the students or the grade column cannot be found beyond doubt.
    Gradebook(const GradebookRequest& request, const std::string& assignment_title);
    FilledGradebook fill(const ClassResults& results) const;

private:
    bool find_header();
    void find_grade_column(const GradebookRequest& request, const std::string& assignment_title);
    void find_maximum();
    std::vector<size_t> columns_named(std::string_view headings) const;
    std::string name_in(const TableRow& row) const;
    std::vector<size_t> match_rows(const ClassResults& results) const;

    std::string text_;
    std::string encoding_;  ///< To write it back in; empty for UTF-8.
    char separator_ = ',';
    TableRow header_;
    std::vector<TableRow> rows_;
    std::string platform_;  ///< Whose ids are in id_columns_[0].
    std::vector<size_t> id_columns_;
    std::vector<size_t> name_columns_;
    size_t grade_column_ = 0;
    std::optional<size_t> maximum_column_;
    std::optional<Exact> maximum_;
    bool decimal_comma_ = false;
};

}  // namespace judge
