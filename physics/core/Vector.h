#pragma once

#include <cmath>

namespace carom {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(double factor, Vec2 a) { return {factor * a.x, factor * a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return factor * a; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec2 xy() const { return {x, y}; }

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vec3 operator*(double factor, Vec3 a) { return {factor * a.x, factor * a.y, factor * a.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double factor) { return factor * a; }
    friend constexpr Vec3 operator/(Vec3 a, double divisor) { return {a.x / divisor, a.y / divisor, a.z / divisor}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

constexpr Vec3 withHeight(Vec2 flat, double z = 0)
{
    return {flat.x, flat.y, z};
}

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

constexpr Vec3 cross(Vec3 a, Vec3 b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <typename Vector>
double length(Vector vector)
{
    return std::sqrt(dot(vector, vector));
}

/// The unit vector along `vector`; zero when it is zero.
template <typename Vector>
Vector unit(Vector vector)
{
    const double size = length(vector);
    return size > 0 ? vector / size : Vector{};
}

} // namespace carom
