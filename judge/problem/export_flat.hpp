// What Hydro and Luogu share: numbered pairs of files and a testlib checker, all in one folder.
#pragma once

#include "problem/export.hpp"

namespace judge {

/// Adds 1.in, 1.out and so on, and lists what neither format has room for. Returns the first case's
/// comparison, which then holds for all. Throws UserError for a problem of several passes.
Comparison add_numbered_cases(const Exportable& source, Package& package);

enum class FlatTool { checker, interactor };

struct FlatToolFiles {
    std::string main;  ///< "checker" or "interactor", with an extension.
    std::vector<std::string> others;
};

/// Adds a tool so that it speaks testlib's protocol. Throws UserError if it cannot, or needs another folder.
FlatToolFiles add_testlib_tool(const Exportable& source, const Tool& tool, FlatTool role, Package& package);

/// Whether it forgives what neither site's own comparison does.
bool is_lenient(const Comparison& comparison);

/// Adds a checker.cpp that compares tokens, with the comparison's tolerance and letter case.
void add_token_checker(const Comparison& comparison, Package& package);

}  // namespace judge
