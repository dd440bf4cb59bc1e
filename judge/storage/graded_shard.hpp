// What a shard of `judge grade` leaves for `judge merge`: its students, and the teacher's gradebook.
#pragma once

#include "model/class_results.hpp"

namespace judge {

/// A record a line: the class without its students, each student, and then a checksum of all that.
void save_graded_shard(const fs::path& folder, const ClassResults& results,
                       const std::optional<std::string>& gradebook);

/// Throws UserError if a shard is damaged.
ClassResults merge_graded_shards(const std::vector<fs::path>& ordered);

/// It is there only if the shard was given a gradebook.
fs::path saved_gradebook_in(const fs::path& folder);

}  // namespace judge
