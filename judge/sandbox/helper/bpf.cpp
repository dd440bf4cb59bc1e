#include "sandbox/helper/bpf.hpp"

#include <linux/audit.h>
#include <linux/seccomp.h>

#include <cstddef>

namespace judge::helper {
namespace {

// Both are little-endian, so an argument's lower half comes first.
#if defined(__x86_64__)
constexpr uint32_t native_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr uint32_t native_architecture = AUDIT_ARCH_AARCH64;
#else
#error "the sandbox supports x86-64 and AArch64"
#endif

uint32_t offset_of_argument(uint32_t index) {
    return static_cast<uint32_t>(offsetof(seccomp_data, args) + index * sizeof(uint64_t));
}

/// A load, perhaps a mask, and a jump.
size_t instructions_for(const Condition& condition) {
    return condition.mask == all_bits ? 2 : 3;
}

}  // namespace

Condition call_is(uint32_t number) {
    return {.offset = offsetof(seccomp_data, nr), .value = number};
}

Condition argument_is(uint32_t index, uint32_t value, uint32_t mask) {
    return {.offset = offset_of_argument(index), .value = value, .mask = mask};
}

Condition argument_has(uint32_t index, uint32_t bits) {
    return argument_is(index, bits, bits);
}

Condition argument_lacks(uint32_t index, uint32_t bits) {
    return argument_is(index, 0, bits);
}

Condition upper_half_is(uint32_t index, uint32_t value) {
    return {.offset = offset_of_argument(index) + uint32_t{sizeof(uint32_t)}, .value = value};
}

FilterProgram::FilterProgram(std::span<const uint32_t> always_allowed) {
    load(offsetof(seccomp_data, arch));
    skip_by_equality(native_architecture, 1, 0);
    decide(SECCOMP_RET_KILL_PROCESS);

    // Each match jumps to one shared decision, and the last mismatch jumps over it.
    load(offsetof(seccomp_data, nr));
    size_t remaining = always_allowed.size();
    for (const uint32_t number : always_allowed) {
        --remaining;
        skip_by_equality(number, remaining, remaining == 0 ? 1 : 0);
    }
    decide(SECCOMP_RET_ALLOW);
}

void FilterProgram::rule(std::initializer_list<Condition> conditions, uint32_t action) {
    size_t remaining = 1;  // The decision
    for (const Condition& condition : conditions) remaining += instructions_for(condition);
    for (const Condition& condition : conditions) {
        load(condition.offset);
        if (condition.mask != all_bits) code_.push_back({.code = BPF_ALU | BPF_AND, .k = condition.mask});
        remaining -= instructions_for(condition);
        skip_by_equality(condition.value, 0, remaining);
    }
    decide(action);
}

sock_fprog FilterProgram::finish() {
    return {.len = static_cast<unsigned short>(code_.size()), .filter = code_.data()};
}

void FilterProgram::load(uint32_t offset) {
    code_.push_back({.code = BPF_LD | BPF_W | BPF_ABS, .k = offset});
}

void FilterProgram::skip_by_equality(uint32_t value, size_t if_equal, size_t otherwise) {
    code_.push_back({.code = BPF_JMP | BPF_JEQ,
                     .jt = static_cast<uint8_t>(if_equal),
                     .jf = static_cast<uint8_t>(otherwise),
                     .k = value});
}

void FilterProgram::decide(uint32_t action) {
    code_.push_back({.code = BPF_RET, .k = action});
}

}  // namespace judge::helper
