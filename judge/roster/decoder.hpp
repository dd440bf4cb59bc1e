// The one place where a download's legacy encoding is known. All that it returns is UTF-8, unless stated.
#pragma once

#include <optional>
#include <string>

namespace judge {

class Decoder {
public:
    /// `encoding` is that of whatever is not UTF-8, or empty. Throws UserError if iconv does not know it.
    explicit Decoder(std::string encoding = {});

    /// With forward slashes and composed accents. Throws UserError if it needs another --encoding.
    std::string path(const std::string& bytes) const;
    bool can_read(const std::string& bytes) const;
    /// Throws as path() does.
    void require_readable(const std::string& bytes) const { path(bytes); }
    /// Like path(), but what cannot be read is escaped: one student's odd names must not stop the class.
    std::string path_or_escapes(const std::string& bytes) const;
    /// A source that fits no encoding stays as it is, since the odd bytes may be in a comment.
    std::string source(std::string bytes) const;

private:
    std::string encoding_;
};

}  // namespace judge
