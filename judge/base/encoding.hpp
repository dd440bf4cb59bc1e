// Turns text in other encodings into UTF-8, and brings names to forms in which they can be matched.
// An encoding is never guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// Nothing if the bytes are not valid in `from`. Throws UserError if iconv does not know an encoding.
std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to);

/// UTF-8 stays; anything else is read in `legacy`, which may be empty. Throws UserError, which names `what`
/// and the --encoding flag.
std::string decode_text(std::string_view bytes, const std::string& legacy, const std::string& what);

/// Accents joined to their letters (NFC), as everywhere but in macOS file names. Requires UTF-8.
std::string composed(std::string_view text);

/// For matching names: letters and digits only, without case or accents.
std::string folded(std::string_view text);

}  // namespace judge
