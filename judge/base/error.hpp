// The two ways in which the judge fails: UserError, which its user can mend, and Fault, which is nobody's
// grade. A candidate's failure is neither: it is a verdict.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// One mistake by an author: where it is, what is wrong and what to do.
struct Diagnostic {
    std::string file{};
    int line = 0;  ///< From 1; 0 if unknown.
    std::string message{};
    std::string hint{};
};

using Diagnostics = std::vector<Diagnostic>;

std::string to_string(const Diagnostic& diagnostic);

/// The call or a description is wrong. Exit status 2.
class UserError : public std::runtime_error {
public:
    explicit UserError(Diagnostics diagnostics);
    explicit UserError(std::string message, std::string hint = {});
    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    Diagnostics diagnostics_;
};

/// The machine or a setter's program failed. Ends as JE, never as a candidate's failure.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws a Fault that reads "cannot ACTION: " and errno in words.
[[noreturn]] void throw_errno(std::string_view action);

/// How many letters must be added, dropped or changed to make one text the other.
size_t edit_distance(std::string_view a, std::string_view b);

/// A hint for a misspelt name: the nearest of `known`, or else all of them.
std::string suggest(std::string_view name, const std::vector<std::string_view>& known);

}  // namespace judge
