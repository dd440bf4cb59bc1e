// The fast way to tell that two outputs hold the same tokens: squeeze their white space, then compare bytes.
// It answers only yes or no, and knows nothing of tolerances or letter case.
#pragma once

#include <vector>

#include "base/blob.hpp"

namespace judge {

/// A squeeze stores whole vectors, so it may write this far past the end of its result.
inline constexpr size_t squeeze_overrun = 64;

/// Copies `text` to `out`, with one space for each run of white space, and returns the length. `after_space`
/// carries a run from one call into the next. `out` needs squeeze_overrun bytes more room than `text`.
using Squeeze = size_t (*)(std::string_view text, bool& after_space, char* out);

/// Those that this processor can run, fastest first. The last is portable.
std::vector<Squeeze> available_squeezes();

/// Whether the two hold the same tokens from these offsets on, which must be between tokens.
bool have_same_tokens(BlobReader& a, uint64_t a_offset, BlobReader& b, uint64_t b_offset);

}  // namespace judge
