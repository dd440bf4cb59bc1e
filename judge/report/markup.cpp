#include "report/markup.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace judge {

extern const char* const report_style;

std::string html_escaped(std::string_view text) {
    std::string escaped = replace_all(printable(text), "&", "&amp;");
    escaped = replace_all(escaped, "<", "&lt;");
    escaped = replace_all(escaped, ">", "&gt;");
    return replace_all(escaped, "\"", "&quot;");
}

std::string html_opening(std::string_view title, Scripts scripts) {
    std::string policy = "default-src 'none'; style-src 'unsafe-inline'";
    if (scripts == Scripts::allowed) policy += "; script-src 'unsafe-inline'";
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{}">
<title>{}</title><style>{}</style></head><body>
)",
                       policy, html_escaped(title), report_style);
}

}  // namespace judge
