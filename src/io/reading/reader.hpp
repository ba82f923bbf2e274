// What one load knows while it runs: its problems, its files, and the ids that the files define.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>

#include "budget.hpp"
#include "files.hpp"

namespace glimmerdeep::loading {

/// A folder of data files.
struct Kind {
    std::string_view folder;
    std::string_view noun;
};

/// The ids of one kind, at the indices that their rows have in its table.
class Names {
public:
    struct Entry {
        std::string id;
        Source* source = nullptr;  ///< Null for a built-in row, or one kept from before.
        Json* json = nullptr;      ///< Also null for a map, whose large tree lives only while it is read.
        bool broken = false;       ///< Its errors are reported, so nothing more is concluded from it.
        bool used = false;         ///< Some file refers to it.
    };

    /// A known id keeps its index.
    int define(const std::string& id);
    /// The id as it is spelt, or else the only one that folds like it.
    std::optional<int> find(std::string_view id) const;
    std::span<const std::string_view> ids() const { return ids_; }
    int size() const { return static_cast<int>(entries_.size()); }
    Entry& operator[](int index) { return entries_[index]; }

private:
    std::deque<Entry> entries_;
    std::vector<std::string_view> ids_;
    std::unordered_map<std::string_view, int> exact_;
    std::unordered_map<std::string, std::optional<int>> folded_;
};

/// Where a story flag is set or read.
struct FlagUse {
    std::string flag;
    Place place;
    bool sets = false;
};

/// Where a file names an animation of a sheet.
struct AnimationUse {
    std::string name;
    Place place;
    AssetKind kind;
    std::function<std::string(const Content&)> sheet;
};

struct Reader {
    explicit Reader(const DataFolders& folders) : files(folders, problems) {}
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    Names& names(Kind kind) { return names_by_folder[kind.folder]; }

    Problems problems;
    Files files;
    Budget map_budget{problems};
    std::map<std::string_view, Names> names_by_folder;
    std::vector<FlagUse> flags;
    std::vector<AnimationUse> animations;
    std::set<std::pair<MapId, std::string>> arrivals;  ///< The spawns that doors and travel steps name.
    std::map<std::pair<std::string, std::string>, Place> object_places;  ///< By map and name.
    /// Checks and links that need other files' rows, and so wait until all are read.
    std::vector<std::function<void(Content&)>> last_checks;
};

}  // namespace glimmerdeep::loading
