// A program or a compiler that meets a full disk fails as if by its own mistake. This tells the two apart.
#pragma once

#include "base/files.hpp"

namespace judge {

/// Throws Fault if the disk that holds `folder` is too full for a run to be trusted. `errors` are the run's:
/// if they speak of a full disk, much more room is asked for. So a program's words alone cannot cause the
/// Fault.
void require_disk_room(const fs::path& folder, std::string_view errors);

}  // namespace judge
