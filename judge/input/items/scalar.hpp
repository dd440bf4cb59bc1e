// One number or word: `n: 1..100`, `x: 0.00..1.00` or `answer: [YES, NO]`.
#pragma once

#include "input/names.hpp"

namespace judge::input {

/// Declares and appends a number that is not printed: the length of the token after it.
void add_token_length(Field length, const Yaml& at, Names& names, Block& block);

}  // namespace judge::input
