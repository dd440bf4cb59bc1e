// `require: l <= r`: an item without text, which must hold at its place in the input.
#pragma once

#include "input/names.hpp"

namespace judge::input {

/// Appends the condition that `text` states. Messages call it `wording`.
void add_condition(const std::string& text, std::string wording, const Yaml& at, Names& names, Block& block);

}  // namespace judge::input
