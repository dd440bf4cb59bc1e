// Reads a program's files from disk, within bounds, following its includes and imports.
#pragma once

#include "toolchain/lexer.hpp"
#include "toolchain/sources.hpp"

namespace judge {

inline constexpr size_t most_program_files = 1000;
inline constexpr Bytes largest_source = mebibytes(16);

/// Following the newline policy. Throws UserError if it is too large.
Blob as_source(const Blob& content, const std::string& name);
Blob load_source(const fs::path& path);

/// The file that an import names in `folder`, if it stays within `bound` even through links. An empty bound
/// is none.
std::optional<fs::path> resolve_import(const Import& import, Syntax syntax, const fs::path& folder,
                                       const fs::path& bound);

/// Which of the files that a source asks for it may have.
enum class Reach {
    headers_below,     ///< Headers beside or below it. Other sources there may be other people's programs.
    below,             ///< Also modules and sources beside or below it.
    headers_anywhere,  ///< Also headers above it.
};

/// The paths of a file and of what it imports from nearby, the file first.
std::vector<fs::path> with_neighbours(const fs::path& file, Syntax syntax, Reach reach);

/// The files, named from the folder that holds them all.
std::vector<NamedBlob> load_sources(const std::vector<fs::path>& paths);

/// Every file below the folder. A candidate's links are left out. Throws UserError if there are too many.
std::vector<NamedBlob> files_in_folder(const fs::path& folder, Role role);

}  // namespace judge
