// Every version does the same to each vector of bytes, with no branch on the data:
//
//   bytes    a \r \n b  _  _  c
//   spaces   0  1  1 0  1  1  0     one bit a byte
//   kept     1  1  0 1  1  0  1     all but a space that follows a space
//   stored   a  _    b  _     c     white space made blank, and the kept bytes moved together
//
// The last bit of `spaces` is carried into the next vector. Bytes that fill no vector go to the portable one.
#include "compare/squeeze.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "base/text.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace judge {
namespace {

size_t squeeze_portably(std::string_view text, bool& after_space, char* out) {
    size_t length = 0;
    bool previous_is_space = after_space;  // A copy, since a store through `out` might alias the reference.
    for (const char c : text) {
        const bool space = is_space(c);
        const bool is_repeat = space && previous_is_space;
        out[length] = space ? ' ' : c;
        length += is_repeat ? 0 : 1;
        previous_is_space = space;
    }
    after_space = previous_is_space;
    return length;
}

#if defined(__x86_64__)

/// White space is the blank and the range from tab to CR. Less a tab, that is one unsigned comparison.
constexpr char tab_to_return = '\r' - '\t';

constexpr uint64_t bytes_to_keep(uint64_t spaces, uint64_t carry) {
    const uint64_t after_spaces = spaces << 1U | carry;
    return ~(spaces & after_spaces);
}

/// AVX-512 has one instruction that moves the kept bytes together.
[[gnu::target("avx512f,avx512bw,avx512vbmi2,popcnt")]] size_t squeeze_by_64(std::string_view text,
                                                                            bool& after_space, char* out) {
    constexpr size_t width = sizeof(__m512i);
    const __m512i blank = _mm512_set1_epi8(' ');
    uint64_t carry = after_space ? 1 : 0;
    size_t length = 0;
    for (; text.size() >= width; text.remove_prefix(width)) {
        const __m512i bytes = _mm512_loadu_si512(text.data());
        const __m512i above_tab = _mm512_sub_epi8(bytes, _mm512_set1_epi8('\t'));
        const uint64_t controls = _mm512_cmple_epu8_mask(above_tab, _mm512_set1_epi8(tab_to_return));
        const uint64_t spaces = controls | _mm512_cmpeq_epi8_mask(bytes, blank);
        const uint64_t kept = bytes_to_keep(spaces, carry);
        const __m512i blanked = _mm512_mask_blend_epi8(spaces, bytes, blank);
        _mm512_storeu_si512(out + length, _mm512_maskz_compress_epi8(kept, blanked));
        length += static_cast<size_t>(std::popcount(kept));
        carry = spaces >> (width - 1);
    }
    after_space = carry != 0;
    return length + squeeze_portably(text, after_space, out + length);
}

/// For each set of bytes to keep among eight, the shuffle that gathers them: their positions, one a byte.
constexpr auto gatherings = [] {
    std::array<uint64_t, 256> table{};
    for (unsigned kept = 0; kept < table.size(); ++kept) {
        for (unsigned position = 8; position-- > 0;) {
            const bool is_kept = (kept >> position & 1U) != 0;
            if (is_kept) table[kept] = table[kept] << 8U | position;
        }
    }
    return table;
}();

/// Stores those of the low eight `bytes` that are kept, and returns their number.
[[gnu::target("sse4.1,popcnt")]] inline size_t store_kept(__m128i bytes, uint8_t kept, char* out) {
    const __m128i gathering = _mm_cvtsi64_si128(static_cast<int64_t>(gatherings[kept]));
    _mm_storel_epi64(reinterpret_cast<__m128i*>(out), _mm_shuffle_epi8(bytes, gathering));
    return static_cast<size_t>(std::popcount(uint32_t{kept}));
}

/// SSE moves bytes by a shuffle from a table, half a vector at a time to keep the table small.
[[gnu::target("sse4.1,popcnt")]] size_t squeeze_by_16(std::string_view text, bool& after_space, char* out) {
    constexpr size_t width = sizeof(__m128i);
    constexpr size_t half = width / 2;
    const __m128i blank = _mm_set1_epi8(' ');
    uint64_t carry = after_space ? 1 : 0;
    size_t length = 0;
    for (; text.size() >= width; text.remove_prefix(width)) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data()));
        const __m128i above_tab = _mm_sub_epi8(bytes, _mm_set1_epi8('\t'));
        // SSE has no unsigned "at most", but then a byte is its own minimum.
        const __m128i capped = _mm_min_epu8(above_tab, _mm_set1_epi8(tab_to_return));
        const __m128i controls = _mm_cmpeq_epi8(capped, above_tab);
        const __m128i space_bytes = _mm_or_si128(controls, _mm_cmpeq_epi8(bytes, blank));
        const uint64_t spaces = static_cast<unsigned>(_mm_movemask_epi8(space_bytes));
        const uint64_t kept = bytes_to_keep(spaces, carry);
        const __m128i blanked = _mm_blendv_epi8(bytes, blank, space_bytes);
        length += store_kept(blanked, static_cast<uint8_t>(kept), out + length);
        length += store_kept(_mm_unpackhi_epi64(blanked, blanked), static_cast<uint8_t>(kept >> half),
                             out + length);
        carry = spaces >> (width - 1);
    }
    after_space = carry != 0;
    return length + squeeze_portably(text, after_space, out + length);
}

#endif

/// A blob's tokens, each followed by one space.
class SqueezedStream {
public:
    SqueezedStream(BlobReader& reader, uint64_t offset) : reader_(reader), offset_(offset) {}

    /// The next bytes; empty only at the end.
    std::string_view peek() {
        static const Squeeze squeeze = available_squeezes().front();
        while (pending_.empty() && offset_ < reader_.size()) {
            const std::string_view raw = reader_.at(offset_).substr(0, step);
            offset_ += raw.size();
            pending_ = {buffer_.data(), squeeze(raw, after_space_, buffer_.data())};
        }
        const bool last_token_lacks_space = pending_.empty() && !after_space_;
        if (last_token_lacks_space) {
            pending_ = " ";
            after_space_ = true;
        }
        return pending_;
    }

    void consume(size_t length) { pending_.remove_prefix(length); }

private:
    static constexpr size_t step = 8192;  // Stays in the first-level cache.
    BlobReader& reader_;
    uint64_t offset_;
    bool after_space_ = true;
    std::array<char, step + squeeze_overrun> buffer_;
    std::string_view pending_;
};

}  // namespace

std::vector<Squeeze> available_squeezes() {
    std::vector<Squeeze> squeezes;
#if defined(__x86_64__)
    const bool has_avx512 = __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw");
    const bool has_sse4 = __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt");
    if (has_avx512) squeezes.push_back(squeeze_by_64);
    if (has_sse4) squeezes.push_back(squeeze_by_16);
#endif
    squeezes.push_back(squeeze_portably);
    return squeezes;
}

bool have_same_tokens(BlobReader& a, uint64_t a_offset, BlobReader& b, uint64_t b_offset) {
    SqueezedStream first(a, a_offset);
    SqueezedStream second(b, b_offset);
    for (;;) {
        const std::string_view from_first = first.peek();
        const std::string_view from_second = second.peek();
        const size_t length = std::min(from_first.size(), from_second.size());
        if (length == 0) return from_first.empty() && from_second.empty();
        if (std::memcmp(from_first.data(), from_second.data(), length) != 0) return false;
        first.consume(length);
        second.consume(length);
    }
}

}  // namespace judge
