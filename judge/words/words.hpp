// Puts facts into words, from the catalogue in en.yaml. A fact of the kind `none` gives "". The result is not
// escaped for any page or terminal.
#pragma once

#include <string>

#include "model/cause.hpp"
#include "model/file_note.hpp"
#include "model/hint.hpp"

namespace judge {

std::string in_words(const Hint& hint);
std::string in_words(const Cause& cause);
std::string in_words(const FileReason& reason);

}  // namespace judge
