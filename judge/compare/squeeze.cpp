#include "compare/squeeze.hpp"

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
    bool previous = after_space;
    for (const char c : text) {
        const bool space = is_space(c);
        out[length] = space ? ' ' : c;
        length += space && previous ? 0 : 1;
        previous = space;
    }
    after_space = previous;
    return length;
}

#if defined(__x86_64__)
__attribute__((target("avx512f,avx512bw,avx512vbmi2,popcnt"))) size_t squeeze_by_64(std::string_view text,
                                                                                    bool& after_space,
                                                                                    char* out) {
    const __m512i blank = _mm512_set1_epi8(' ');
    uint64_t carry = after_space ? 1 : 0;
    size_t length = 0;
    for (; text.size() >= 64; text.remove_prefix(64)) {
        const __m512i bytes = _mm512_loadu_si512(text.data());
        const uint64_t spaces = _mm512_cmpeq_epi8_mask(bytes, blank) |
                                _mm512_cmple_epu8_mask(_mm512_sub_epi8(bytes, _mm512_set1_epi8('\t')),
                                                       _mm512_set1_epi8('\r' - '\t'));
        const uint64_t kept = ~(spaces & (spaces << 1U | carry));
        _mm512_storeu_si512(out + length,
                            _mm512_maskz_compress_epi8(kept, _mm512_mask_blend_epi8(spaces, bytes, blank)));
        length += static_cast<size_t>(std::popcount(kept));
        carry = spaces >> 63U;
    }
    after_space = carry != 0;
    return length + squeeze_portably(text, after_space, out + length);
}

/// For each set of bytes to keep among eight, the shuffle that gathers them.
constexpr auto gatherings = [] {
    std::array<uint64_t, 256> table{};
    for (unsigned kept = 0; kept < table.size(); ++kept) {
        for (unsigned byte = 8; byte-- > 0;) {
            if ((kept >> byte & 1U) != 0) table[kept] = table[kept] << 8U | byte;
        }
    }
    return table;
}();

__attribute__((target("sse4.1,popcnt"))) size_t squeeze_by_16(std::string_view text, bool& after_space,
                                                              char* out) {
    const __m128i blank = _mm_set1_epi8(' ');
    unsigned carry = after_space ? 1 : 0;
    size_t length = 0;
    for (; text.size() >= 16; text.remove_prefix(16)) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data()));
        const __m128i above_tab = _mm_sub_epi8(bytes, _mm_set1_epi8('\t'));
        const __m128i space_bytes =
            _mm_or_si128(_mm_cmpeq_epi8(bytes, blank),
                         _mm_cmpeq_epi8(_mm_min_epu8(above_tab, _mm_set1_epi8('\r' - '\t')), above_tab));
        const auto spaces = static_cast<unsigned>(_mm_movemask_epi8(space_bytes));
        unsigned kept = ~(spaces & (spaces << 1U | carry));
        __m128i half = _mm_blendv_epi8(bytes, blank, space_bytes);
        for (int i = 0; i < 2; ++i, kept >>= 8U, half = _mm_srli_si128(half, 8)) {
            _mm_storel_epi64(
                reinterpret_cast<__m128i*>(out + length),
                _mm_shuffle_epi8(half, _mm_cvtsi64_si128(static_cast<int64_t>(gatherings[kept & 255U]))));
            length += static_cast<size_t>(std::popcount(kept & 255U));
        }
        carry = spaces >> 15U;
    }
    after_space = carry != 0;
    return length + squeeze_portably(text, after_space, out + length);
}
#endif

/// A blob's tokens, each followed by one space.
class SqueezedStream {
public:
    SqueezedStream(BlobReader& reader, uint64_t offset) : reader_(reader), offset_(offset) {}

    /// Empty only at the end.
    std::string_view& pending() {
        static const Squeeze squeeze = available_squeezes().front();
        while (pending_.empty() && offset_ < reader_.size()) {
            const auto raw = reader_.at(offset_).substr(0, step);
            offset_ += raw.size();
            pending_ = {buffer_.data(), squeeze(raw, after_space_, buffer_.data())};
        }
        if (pending_.empty() && !std::exchange(after_space_, true)) pending_ = " ";
        return pending_;
    }

private:
    static constexpr size_t step = 8192;  // Stays in the first-level cache.
    BlobReader& reader_;
    uint64_t offset_;
    bool after_space_ = true;
    std::array<char, step + 64> buffer_;
    std::string_view pending_;
};

}  // namespace

std::vector<Squeeze> available_squeezes() {
    std::vector<Squeeze> squeezes;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bw"))
        squeezes.push_back(squeeze_by_64);
    if (__builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt"))
        squeezes.push_back(squeeze_by_16);
#endif
    squeezes.push_back(squeeze_portably);
    return squeezes;
}

bool have_same_tokens(BlobReader& a, uint64_t a_offset, BlobReader& b, uint64_t b_offset) {
    SqueezedStream first(a, a_offset);
    SqueezedStream second(b, b_offset);
    for (;;) {
        std::string_view& x = first.pending();
        std::string_view& y = second.pending();
        const size_t length = std::min(x.size(), y.size());
        if (length == 0) return x.size() == y.size();
        if (std::memcmp(x.data(), y.data(), length) != 0) return false;
        x.remove_prefix(length);
        y.remove_prefix(length);
    }
}

}  // namespace judge
