// The `format:` key of the files that users keep: judge.yaml, lock files and assignments.
#pragma once

#include "base/yaml.hpp"

namespace judge {

/// Reports, in the file's diagnostics, a `format:` other than 1. A file that states none has format 1.
void require_format_1(const Yaml& root);

}  // namespace judge
