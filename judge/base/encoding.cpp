#include "base/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

/// Text that is not UTF-8 comes back as it is.
std::string mapped(std::string_view text, unsigned options) {
    uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const uint8_t*>(text.data()), std::ssize(text), &bytes,
                                     static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to) {
    iconv_t converter = ::iconv_open(to.c_str(), from.c_str());
    const bool is_known = reinterpret_cast<intptr_t>(converter) != -1;
    if (!is_known) {
        const std::string& unknown = from == "UTF-8" ? to : from;
        throw UserError("unknown encoding '" + unknown + "'",
                        "'iconv -l' lists them; common ones are GBK, windows-1252 and UTF-16");
    }
    std::string input(bytes);
    // Four bytes for each, as in UTF-32, and room for a byte order mark.
    std::string output(4 * bytes.size() + 8, '\0');
    char* in = input.data();
    char* out = output.data();
    size_t in_left = input.size();
    size_t out_left = output.size();
    const bool valid = ::iconv(converter, &in, &in_left, &out, &out_left) != static_cast<size_t>(-1);
    ::iconv_close(converter);
    output.resize(output.size() - out_left);
    return valid ? std::optional(output) : std::nullopt;
}

std::string decode_text(std::string_view bytes, const std::string& legacy, const std::string& what) {
    if (is_utf8(bytes)) return std::string(bytes);
    if (legacy.empty())
        throw UserError(
            what + " is not UTF-8",
            "name its encoding, as in --encoding GBK, --encoding windows-1252 or --encoding UTF-16");
    if (auto text = convert_encoding(bytes, legacy, "UTF-8")) return *text;
    throw UserError(what + " is neither UTF-8 nor " + legacy, "try another --encoding");
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
}

std::string folded(std::string_view text) {
    std::string plain = mapped(
        text, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    const auto is_punctuation = [](char c) { return is_ascii(c) && !is_letter(c) && !is_digit(c); };
    std::erase_if(plain, is_punctuation);
    return plain;
}

}  // namespace judge
