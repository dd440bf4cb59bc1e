// Shards may be merged only if they graded the same work by the same rules.
#pragma once

#include "grading/enrolment.hpp"
#include "grading/prepared_part.hpp"

namespace judge {

/// Of everything that decides the grades, and of nothing that is particular to this machine.
Key identity_of_grading(const Assignment& assignment, const std::vector<PreparedPart>& parts,
                        const std::vector<Enrolled>& enrolled, const LanguageTable& languages);

}  // namespace judge
