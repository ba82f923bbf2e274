// Saving while being killed, and beside another copy of the game.
#include <atomic>
#include <thread>

#include <catch2/catch.hpp>

#include "glimmerdeep/io/recording.hpp"
#include "glimmerdeep/io/save_format.hpp"
#include "glimmerdeep/io/user_files.hpp"
#include "support/child.hpp"
#include "support/shipped.hpp"

#ifdef GLIMMERDEEP_HAS_FORK
#include <sys/mman.h>

namespace glimmerdeep::test {
namespace {

/// A folder of saves, which are told apart by their gold.
struct SharedHome {
    TempFolder home;
    UserFiles files{home.path()};
    GameState state = decode_save(shipped(), read_file(fixture("saves/save_v1.json")));

    bool save(int slot, int gold) {
        state.gold = gold;
        return !files.write(shipped(), slot, state);
    }
    int gold_in(const std::string& name) const { return decode_save(shipped(), read_file(home.path() / name)).gold; }
    std::ptrdiff_t file_count() const { return std::distance(std::filesystem::directory_iterator(home.path()), {}); }

    /// Each child saves without a pause, and is killed at some moment of its second save.
    void kill_while_saving(int kills) {
        void* shared =
            mmap(nullptr, sizeof(std::atomic<int>), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        std::atomic<int>& last_saved = *new (shared) std::atomic<int>(0);
        REQUIRE(save(1, 0));
        Random random{Catch::rngSeed()};
        for (int count = 0; count < kills; ++count) {
            const int before = last_saved = gold_in("slot1.json");
            const auto start = std::chrono::steady_clock::now();
            Child child([&] {
                while (save(1, last_saved + 1)) ++last_saved;
                return 1;
            });
            const auto elapsed = [&] { return std::chrono::steady_clock::now() - start; };
            while (last_saved == before && elapsed() < std::chrono::minutes(1))
                std::this_thread::sleep_for(std::chrono::microseconds(50));
            std::this_thread::sleep_for(elapsed() * random.below(100) / 100);
            REQUIRE(child.kill() == -SIGKILL);

            const int found = gold_in("slot1.json");
            REQUIRE(found > before);
            REQUIRE((found == last_saved || found == last_saved + 1));
            REQUIRE(gold_in("slot1.json.bak") >= found - 1);
        }
        REQUIRE(save(1, 0));
        CHECK(file_count() == 3);  // The save, its backup and the lock.
        munmap(shared, sizeof(std::atomic<int>));
    }
};

}  // namespace

TEST_CASE_METHOD(SharedHome, "Kills in the middle of saving lose no save", "[saves]") { kill_while_saving(50); }

TEST_CASE_METHOD(SharedHome, "A thousand kills in the middle of saving lose no save", "[.][kills]") {
    kill_while_saving(1000);
}

TEST_CASE_METHOD(SharedHome, "Two copies that save at once never show a damaged save", "[saves]") {
    constexpr int rounds = 30;
    const auto play = [&](int copy) {
        for (int round = 1; round <= rounds; ++round) {
            const int gold = 1000 * copy + round;
            const bool is_saved = save(copy, gold) && save(autosave_slot, gold);
            if (!is_saved || files.read(shipped(), autosave_slot).condition != SlotState::good) return 1;
        }
        return 0;
    };
    Child other([&] { return play(2); });
    CHECK(play(1) == 0);
    REQUIRE(other.wait() == 0);
    CHECK(gold_in("slot1.json") == 1000 + rounds);
    CHECK(gold_in("slot2.json") == 2000 + rounds);
    // They take turns, so the backup is always the save just before.
    const int last = gold_in("autosave.json");
    const int backup = gold_in("autosave.json.bak");
    CHECK(last % 1000 == rounds);
    CHECK((backup == last - 1 || backup == 3000 + 2 * rounds - last));
}

TEST_CASE_METHOD(SharedHome, "Two copies keep each other's changes to the settings", "[saves]") {
    const auto turn_down = [&](int Settings::*volume) {
        for (Settings own; own.*volume > 0;) {
            const Settings before = own;
            --(own.*volume);
            if (files.write_settings(before, own) || files.read_settings().*volume != own.*volume) return 1;
        }
        return 0;
    };
    Child other([&] { return turn_down(&Settings::music_volume); });
    CHECK(turn_down(&Settings::sound_volume) == 0);
    REQUIRE(other.wait() == 0);
    CHECK(files.read_settings() == Settings{.music_volume = 0, .sound_volume = 0});
}

TEST_CASE_METHOD(SharedHome, "Two copies with one seed each keep a whole recording", "[saves]") {
    const auto record = [&](std::uint32_t copy) {
        Recorder recorder(home.path(), {.seed = 7}, 0);
        for (std::uint32_t press = 0; press < 500 * copy; ++press) recorder.add(InputFrame::tap(Button::confirm));
        recorder.finish(copy);
        return 0;
    };
    Child other([&] { return record(2); });
    record(1);
    REQUIRE(other.wait() == 0);
    std::map<std::uint32_t, std::size_t> presses;
    for (const auto& file : std::filesystem::directory_iterator(home.path() / "replays")) {
        const Recording recording = read_recording(file);
        presses[recording.state_hash.value()] = recording.inputs.size();
    }
    CHECK(presses == std::map<std::uint32_t, std::size_t>{{1, 500}, {2, 1000}});
}

}  // namespace glimmerdeep::test
#endif
