// Times in the names of files. Only spellings with one meaning are read: 01-02-2026 has two.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// The whole text as YYYYMMDDhhmmss, on its own clock. The date starts with the year or names its month, as
/// in "2026-03-01T21:26", "20260301_212600" and "Mar 1, 2026 926 PM". A date alone is the start of its day.
std::optional<std::string> parse_time_stamp(std::string_view text);

}  // namespace judge
