// Reads an assignment. docs/grading.md describes its keys.
#pragma once

#include "model/assignment.hpp"

namespace judge {

/// A YAML file with `problems:`, a folder with an assignment.yaml, or any problem. Throws UserError.
Assignment load_assignment(const std::string& path_or_name, const fs::path& scratch);

/// Applies words such as "accept" or "void_main=accept,processes=off". A policy alone is for every cause, and
/// replaces what came before. Throws UserError.
void apply_second_look_flag(const std::string& text, SecondLookRules& rules);

}  // namespace judge
