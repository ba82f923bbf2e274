#include "catalogue.hpp"

#include "../kinds/kinds.hpp"
#include "../kinds/map.hpp"
#include "../tiled/layers.hpp"

namespace glimmerdeep::loading {
namespace {

void gather_records(const Shape& shape, const Manual& manual, std::vector<std::string>& records) {
    for (const Shape& part : shape.parts) gather_records(part, manual, records);
    if (shape.form != Shape::Form::record || std::ranges::count(records, shape.name) > 0) return;
    records.push_back(shape.name);
    for (const FieldNote& field : manual.at(shape.name)) gather_records(field.shape, manual, records);
}

template <class Row>
void add_folder(const Table<Row>& /*table*/, Catalogue& catalogue) {
    const std::string folder(kind_of<Row>.folder);
    const std::string record(kind_of<Row>.noun);
    catalogue.files.push_back({folder, folder + "/*.json", record});
    Fields fields(catalogue.manual[record], catalogue.manual);
    Row row;
    describe_file(fields, row);
}

}  // namespace

std::vector<std::string> Catalogue::records_under(const std::string& record) const {
    std::vector<std::string> records;
    gather_records({.form = Shape::Form::record, .name = record}, manual, records);
    return records;
}

Catalogue make_catalogue() {
    Catalogue catalogue;
    Manual& manual = catalogue.manual;
    Content blank;
    for_each_table(blank, [&](const auto& table) { add_folder(table, catalogue); });
    catalogue.files.push_back({"rules", "rules.json", Record{"rules"}.shape(blank.rules, manual).name});
    catalogue.files.push_back({"game", "game.json", Record{"game"}.shape(blank.story, manual).name});
    catalogue.files.push_back({"sheet", "assets/*/*.json", Record{"sheet"}.shape(SheetLayout{}, manual).name});
    Record{"map"}.shape(MapData{}, manual);
    Record{"layer"}.shape(LayerProperties{}, manual);
    Record{"tile"}.shape(TileProperties{}, manual);
    document_object_classes(manual);
    return catalogue;
}

}  // namespace glimmerdeep::loading
