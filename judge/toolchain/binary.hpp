// Facts about a built program that only its executable file can tell.
#pragma once

#include "cache/store.hpp"
#include "runner/execution.hpp"

namespace judge {

/// The file that the run starts, if that is part of its build and not an interpreter.
std::optional<Blob> built_executable(const Store& store, const Execution& execution);

/// The size of a 64-bit ELF program's global arrays, touched or not. 0 for any other file.
Bytes static_size_of(const Blob& executable);

}  // namespace judge
