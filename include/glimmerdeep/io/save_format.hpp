// Saves and settings as versioned JSON with names, never indices, so that they outlive changes to the data.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "glimmerdeep/game/game_state.hpp"
#include "glimmerdeep/game/settings.hpp"

namespace glimmerdeep {

/// Raise these only with a migration and a fixture in tests/fixtures/saves.
constexpr int save_version = 1;
constexpr int settings_version = 1;

struct FormatError : std::runtime_error {
    enum class Cause : std::uint8_t { damaged, newer_version, missing_data };

    FormatError(Cause why, const std::string& message) : std::runtime_error(message), cause(why) {}

    Cause cause;
};

std::string encode_save(const Content& content, const GameState& state);
/// Throws FormatError.
GameState decode_save(const Content& content, std::string_view text);
/// Items and species in the state that the data does not define. They stay in the save.
std::vector<std::string> unknown_names(const Content& content, const GameState& state);

std::string encode_settings(const Settings& settings);
/// The settings file `text`, with only what differs from `before` to `after` changed. Throws FormatError.
std::string amend_settings(std::string_view text, const Settings& before, const Settings& after);
/// A key that is absent keeps its default. Throws FormatError.
Settings decode_settings(std::string_view text);

}  // namespace glimmerdeep
