#include "report/html.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/json.hpp"
#include "report/markup.hpp"

namespace judge {

extern const char* const report_style;
extern const char* const report_body;
extern const char* const report_script;

std::string html_escaped(std::string_view text) {
    std::string escaped = replace_all(printable(text), "&", "&amp;");
    for (const auto& [from, to] : {std::pair{"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        escaped = replace_all(escaped, from, to);
    return escaped;
}

std::string html_opening(std::string_view title, bool with_script) {
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'{}">
<title>{}</title><style>{}</style></head><body>
)",
                       with_script ? "; script-src 'unsafe-inline'" : "", html_escaped(title), report_style);
}

void write_class_page(const ClassResults& results, const std::vector<std::string>& notices,
                      const TextSink& sink) {
    sink(html_opening(results.title, true) + report_body + R"(<script id="data" type="application/jsonl">)");
    // With no "<" in it, the data cannot end its element.
    const TextSink as_data = [&](std::string_view json) { sink(replace_all(json, "<", "\\u003c")); };
    as_data(dump(notices) + "\n");
    write_class_lines(results, as_data);
    sink(fmt::format("</script><script>{}</script></body></html>\n", report_script));
}

std::string run_page(const std::string& sandbox, const std::vector<SubmissionResult>& results,
                     const std::vector<std::vector<NamedBlob>>& sources) {
    const SubmissionResult& first = results.at(0);
    ClassResults page{.title = first.problem,
                      .sandbox = sandbox,
                      .problems = {{first.problem, first.problem, 1, first.max_score}}};
    for (size_t i = 0; i < results.size(); ++i) {
        page.students.push_back({{.name = results[i].submission},
                                 {},
                                 {{std::make_shared<const SubmissionResult>(results[i]), sources[i]}}});
    }
    std::string html;
    write_class_page(page, {}, [&](std::string_view text) { html += text; });
    return html;
}

}  // namespace judge
