// What one source file gives to a program and needs from it, as a linker would see it.
#pragma once

#include <set>

#include "toolchain/language.hpp"

namespace judge {

struct Outline {
    using Names = std::set<std::string>;

    /// It has a main(), or is a script that does something.
    bool may_start = false;
    /// Symbols in C and C++, types in Java, and elsewhere the paths by which the file can be imported.
    Names offers{};
    Names wants{};
    /// It loads modules by names that it computes, so any might be needed.
    bool wants_anything = false;
    /// The plain names of its functions and types, by which a driver would call them.
    Names defines{};
    /// The names of the files that it #includes, in lower case and without folders.
    Names includes{};
    /// Its language's tool rejected it, so `offers` and `wants` may lack much.
    bool is_broken = false;
    /// Of a broken C or C++ file: its words, any of which it may have meant to define.
    Names words{};
};

/// What the text alone shows. For C and C++ that is only main() and the includes, and for Python too much may
/// seem to start, so inspection.hpp asks their tools where it matters. `path` has no platform's copy number.
Outline scan_outline(const fs::path& path, std::string_view text, Syntax syntax);

/// "a/b" wants the package "a" too.
void want_module(Outline& outline, const fs::path& module);

bool intersect(const Outline::Names& few, const Outline::Names& many);

}  // namespace judge
