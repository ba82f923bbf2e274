// A vector with its storage inside it, for values that are copied by the million.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <initializer_list>

namespace glimmerdeep {

template <class T, int Capacity>
class FixedVector {
public:
    using value_type = T;

    constexpr FixedVector() = default;
    constexpr FixedVector(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    constexpr void push_back(const T& item) {
        assert(!full());
        items_[size_++] = item;
    }
    constexpr void clear() { size_ = 0; }

    static constexpr int capacity() { return Capacity; }
    constexpr int size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }

    constexpr T& operator[](int index) { return items_[index]; }
    constexpr const T& operator[](int index) const { return items_[index]; }
    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    constexpr const T* begin() const { return items_.data(); }
    constexpr const T* end() const { return begin() + size_; }

    constexpr bool operator==(const FixedVector& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<T, Capacity> items_{};
    int size_ = 0;
};

}  // namespace glimmerdeep
