// Any folder can be read as a plain layout. This says when it should not be, because its entries would not
// be one person each: they are sections, problems, the parts of one program, or another site's names.
#pragma once

#include "roster/listing.hpp"

namespace judge {

/// Whether an entry has a name such as a student gives to their program.
bool is_one_persons_work(const Folder& folder, const RosterRules& rules);

/// Whether its folders and archives are named like people, and are not the parts of one program.
bool holds_several_people(const Folder& folder, const RosterRules& rules);

/// A reason not to take each entry for a student.
struct PlainDoubt {
    std::string why;
    std::vector<std::string> patterns;  ///< For --names; one of them may fit.
};

std::optional<PlainDoubt> doubt_about_plain(const Folder& root, const RosterRules& rules);

/// Sentences about single folders that may hold several students, where that is too little to stop for.
std::vector<std::string> notices_about_plain(const Folder& root, const RosterRules& rules);

}  // namespace judge
