// The fast way to tell that two outputs hold the same tokens: squeeze their white space, then compare bytes.
#pragma once

#include "base/blob.hpp"

namespace judge {

/// Copies `text` to `out`, with one space for each run of white space, or none if `after_space` is set
/// when the run begins. Returns the length. `out` needs 64 bytes more room than `text`.
using Squeeze = size_t (*)(std::string_view text, bool& after_space, char* out);

/// Those that this processor can run, fastest first. The last is portable.
std::vector<Squeeze> available_squeezes();

/// Whether the two hold the same tokens from these offsets on, which must be between tokens.
bool have_same_tokens(BlobReader& a, uint64_t a_offset, BlobReader& b, uint64_t b_offset);

}  // namespace judge
