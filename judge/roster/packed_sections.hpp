// An archive in a download is usually one student's, but may be a whole section's. To tell, it is opened.
#pragma once

#include "roster/sections.hpp"

namespace judge {

/// The download with the archives opened that none of `sections` claims, and those within a lone one. Nothing
/// if there are none, or so many that they are students'.
std::optional<Download> open_sections(const Download& download, const std::vector<Section>& sections,
                                      const RosterRules& rules);

/// The layout, as one of `opened` if there is that. Throws UserError if a name there needs an --encoding.
DownloadLayout within(std::optional<Download> opened, DownloadLayout layout);

}  // namespace judge
