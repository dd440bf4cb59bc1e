#include "base/error.hpp"

#include <algorithm>
#include <cerrno>
#include <numeric>
#include <system_error>

#include "base/text.hpp"

namespace judge {
namespace {

std::string describe_all(const Diagnostics& diagnostics) {
    std::vector<std::string> lines;
    for (const auto& diagnostic : diagnostics) lines.push_back(to_string(diagnostic));
    return join(lines, "\n");
}

}  // namespace

size_t edit_distance(std::string_view a, std::string_view b) {
    // Only one row of the table is kept.
    std::vector<size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < row.size(); ++j) {
            const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string to_string(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (diagnostic.line > 0) text += ":" + std::to_string(diagnostic.line);
    if (!text.empty()) text += ": ";
    text += diagnostic.message;
    if (!diagnostic.hint.empty()) text += "\n  hint: " + diagnostic.hint;
    return text;
}

UserError::UserError(Diagnostics diagnostics)
    : std::runtime_error(describe_all(diagnostics)), diagnostics_(std::move(diagnostics)) {}

UserError::UserError(std::string message, std::string hint)
    : UserError(Diagnostics{{.message = std::move(message), .hint = std::move(hint)}}) {}

void throw_errno(std::string_view action) {
    const std::string cause = std::generic_category().message(errno);
    throw Fault("cannot " + std::string(action) + ": " + cause);
}

std::string suggest(std::string_view name, const std::vector<std::string_view>& known) {
    constexpr size_t longest_compared = 64;
    const std::string typed = lowercase(name.substr(0, longest_compared));
    const size_t most_slips = std::max<size_t>(2, typed.size() / 2);
    std::string_view nearest;
    size_t least = most_slips + 1;
    for (const auto candidate : known) {
        const size_t distance = edit_distance(typed, lowercase(candidate));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    if (!nearest.empty()) return "did you mean '" + std::string(nearest) + "'?";
    if (known.empty()) return "";
    return "known here: " + join({known.begin(), known.end()}, ", ");
}

}  // namespace judge
