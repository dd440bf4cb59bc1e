// What the reports say about second looks. Students whose programs fail here for one cause are gathered, so
// that the teacher decides once for all of them. No text here is escaped yet.
#pragma once

#include "model/class_results.hpp"

namespace judge {

/// Whether the teacher has yet to choose between two scores. An override is such a choice.
bool awaits_decision(const StudentRecord& student, const Entry& entry);

/// "void main and a missing return". For the teacher alone, since it may quote what the program printed.
std::string causes_in_words(const SecondLook& look);
/// "held for void main: 0 as it is, 100 on a second look", or the like for one that was accepted.
std::string second_look_note(const SecondLook& look);

/// The students who have the same causes on one problem, and are all held or all accepted.
struct CauseGroup {
    size_t problem = 0;
    SecondLook look{};               ///< That of the first student.
    std::vector<size_t> students{};  ///< Positions in the class, in order.
    std::string strict_scores{};     ///< One score, or a range such as "0 to 40".
    std::string second_scores{};     ///< Likewise. Empty if the cause cannot be removed here.
};

/// The largest group comes first. Students with an override are left out.
std::vector<CauseGroup> group_by_cause(const ClassResults& results);

/// One way to settle grades that are held.
struct Settlement {
    std::string purpose{};
    std::string option{};  ///< To add to the command line.
};

/// Empty if no group is held. Each option keeps the causes that are accepted already.
std::vector<Settlement> ways_to_settle(const std::vector<CauseGroup>& groups);

}  // namespace judge
