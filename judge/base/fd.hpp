// A file descriptor that is closed exactly once, when its owner goes.
#pragma once

#include <unistd.h>

#include <utility>

namespace judge {

/// Owns a file descriptor.
class Fd {
public:
    Fd() = default;
    explicit Fd(int descriptor) : descriptor_(descriptor) {}
    Fd(Fd&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        other.close();
        return *this;
    }
    ~Fd() { close(); }

    int get() const { return descriptor_; }
    explicit operator bool() const { return descriptor_ >= 0; }
    void close() {
        if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
    }

private:
    int descriptor_ = -1;
};

}  // namespace judge
