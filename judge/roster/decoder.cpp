#include "roster/decoder.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge {

Decoder::Decoder(std::string encoding) : encoding_(std::move(encoding)) {
    if (!encoding_.empty()) convert_encoding("", encoding_, "UTF-8");
}

std::string Decoder::path(const std::string& bytes) const {
    const std::string text = decode_text(bytes, encoding_, "the file name '" + printable_line(bytes) + "'");
    const std::string slashed = replace_all(composed(text), "\\", "/");
    std::string_view clean = slashed;
    while (clean.starts_with("./")) clean.remove_prefix(2);
    return std::string(clean);
}

bool Decoder::can_read(const std::string& bytes) const {
    if (is_utf8(bytes)) return true;
    return !encoding_.empty() && convert_encoding(bytes, encoding_, "UTF-8").has_value();
}

std::string Decoder::path_or_escapes(const std::string& bytes) const {
    if (can_read(bytes)) return path(bytes);
    return replace_all(printable_line(replace_all(bytes, "\\", "/")), "\\x", "%");
}

std::string Decoder::source(std::string bytes) const {
    // UTF-16 may be meant for the gradebook, and would read almost any bytes.
    const bool is_legacy = !encoding_.empty() && !lowercase(encoding_).starts_with("utf");
    const bool is_binary = bytes.find('\0') != std::string::npos;
    if (!is_legacy || is_binary || is_utf8(bytes)) return bytes;
    return convert_encoding(bytes, encoding_, "UTF-8").value_or(bytes);
}

}  // namespace judge
