#pragma once

#include "input/validate.hpp"

namespace judge::input {

/// Prints an edited input, repairing what the edit broke: values move into their bounds, and lists are cut,
/// padded, sorted and made distinct. The result may still be invalid.
std::optional<std::string> replay(const Description& description, const Value& input);

}  // namespace judge::input
