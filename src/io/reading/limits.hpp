// How much the readers of files take before they refuse. docs/data.md lists these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace glimmerdeep::loading {

constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t data_file_limit = mebibyte;
constexpr std::size_t map_file_limit = 64 * mebibyte;
constexpr std::size_t save_file_limit = 4 * mebibyte;
constexpr std::size_t recording_file_limit = 64 * mebibyte;

constexpr int nesting_limit = 64;
constexpr int value_limit = 1'000'000;  ///< In one file, not counting tiles.
constexpr int key_limit = 1000;         ///< In one object. Keys are found by looking through them all.

// Of the game and all its mods together.
constexpr int file_total_limit = 100'000;  ///< Every file in the folders that are read, pictures and sounds too.
constexpr std::size_t text_total_limit = 128 * mebibyte;
constexpr int value_total_limit = 4'000'000;

constexpr int map_tile_limit = 1024;  ///< A side.
/// Over all maps and their layers: as many as the largest file could list uncompressed.
constexpr std::int64_t tile_total_limit = map_file_limit / 2;
constexpr int monster_limit = 1000;  ///< On one map.

}  // namespace glimmerdeep::loading
