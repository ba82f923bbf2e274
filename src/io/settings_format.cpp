#include <array>

#include "glimmerdeep/io/save_format.hpp"
#include "player_json.hpp"

namespace glimmerdeep {
namespace {

using nlohmann::json;

// The words are part of the format: they stay as they are, whatever happens to the enums.
constexpr std::array difficulties{"gentle", "normal", "fierce"};
constexpr std::array buttons{"up",     "down", "left",        "right",        "confirm",
                             "cancel", "dash", "auto_battle", "battle_speed", "overlay"};

template <class Value>
void read_setting(const json& root, const char* key, Value& value, Value least, Value most) {
    if (root.contains(key)) value = bounded(root.at(key), least, most);
}

}  // namespace

std::string encode_settings(const Settings& settings) {
    json root{{"version", settings_version},
              {"encounter_rate", settings.encounter_rate},
              {"difficulty", word_for(difficulties, settings.difficulty)},
              {"music_volume", settings.music_volume},
              {"sound_volume", settings.sound_volume},
              {"text_speed", settings.text_speed},
              {"battle_speed", settings.battle_speed},
              {"fullscreen", settings.fullscreen},
              {"reduced_motion", settings.reduced_motion}};
    for (int button = 0; button < button_count; ++button) {
        root["keys"][buttons[button]] = settings.bindings.keys[button];
        root["pad"][buttons[button]] = settings.bindings.pad[button];
    }
    return dump_player_json(root, 2);
}

std::string amend_settings(std::string_view text, const Settings& before, const Settings& after) {
    const auto tree_of = [](const Settings& settings) { return json::parse(encode_settings(settings)); };
    const json old_values = tree_of(before);
    const json new_values = tree_of(after);
    json root = tree_of(decode_settings(text));
    // All keys go together, and so do all of the pad's buttons, so that no control ends up bound twice.
    for (const auto& [key, value] : new_values.items()) {
        if (value != old_values[key]) root[key] = value;
    }
    return dump_player_json(root, 2);
}

Settings decode_settings(std::string_view text) {
    return decode_versioned(text, settings_version, [](const json& root) {
        Settings settings;
        read_setting(root, "music_volume", settings.music_volume, 0, loudest);
        read_setting(root, "sound_volume", settings.sound_volume, 0, loudest);
        read_setting(root, "text_speed", settings.text_speed, text_speeds.front(), text_speeds.back());
        read_setting(root, "battle_speed", settings.battle_speed, battle_speeds.front(), battle_speeds.back());
        settings.fullscreen = root.value("fullscreen", settings.fullscreen);
        settings.reduced_motion = root.value("reduced_motion", settings.reduced_motion);
        read_setting(root, "encounter_rate", settings.encounter_rate, encounter_rates.front(), encounter_rates.back());
        if (root.contains("difficulty"))
            settings.difficulty = from_word<Difficulty>(difficulties, root.at("difficulty"));
        for (int button = 0; button < button_count; ++button) {
            if (root.contains("keys"))
                read_setting(root.at("keys"), buttons[button], settings.bindings.keys[button], Bindings::unbound,
                             Control::highest_number);
            if (root.contains("pad"))
                read_setting(root.at("pad"), buttons[button], settings.bindings.pad[button], Bindings::unbound,
                             Control::highest_number);
        }
        return settings;
    });
}

}  // namespace glimmerdeep
