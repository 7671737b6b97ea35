#pragma once

#include "physics/core/Ball.h"

#include <iterator>
#include <memory>
#include <span>
#include <vector>

namespace carom {

/// A list of balls whose copies share their storage, in immutable chunks. Every undo step and every kept curve holds
/// an experiment, and a plain vector of 50,000 balls would cost each of them 8 MB.
class BallList {
    using Chunk = std::shared_ptr<const std::vector<BallSpec>>; ///< Never empty.

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = BallSpec;
        using difference_type = std::ptrdiff_t;
        using pointer = const BallSpec*;
        using reference = const BallSpec&;

        Iterator() = default;
        explicit Iterator(const Chunk* chunk)
            : m_chunk(chunk)
        {
        }

        reference operator*() const { return (**m_chunk)[m_index]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++();
        Iterator operator++(int);
        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        const Chunk* m_chunk = nullptr;
        std::size_t m_index = 0;
    };

    BallList() = default;
    BallList(std::initializer_list<BallSpec> balls) { append({balls.begin(), balls.size()}); }
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a vector.
    BallList(const std::vector<BallSpec>& balls) { append(balls); }
    /// Shares the chunks at both ends that are the same in `earlier`, so that an edit of one ball costs one chunk.
    BallList(std::span<const BallSpec> balls, const BallList& earlier);
    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a vector.
    operator std::vector<BallSpec>() const { return {begin(), end()}; }

    Iterator begin() const { return Iterator(m_chunks.data()); }
    Iterator end() const { return Iterator(m_chunks.data() + m_chunks.size()); }
    std::size_t size() const;
    bool empty() const { return m_chunks.empty(); }
    const BallSpec& operator[](std::size_t index) const;
    // NOLINTNEXTLINE(readability-identifier-naming): it stands in for a vector.
    void push_back(const BallSpec& ball);

    friend bool operator==(const BallList& a, const BallList& b);

private:
    void append(std::span<const BallSpec> balls);

    std::vector<Chunk> m_chunks;
};

} // namespace carom
