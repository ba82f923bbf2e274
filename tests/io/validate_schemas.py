"""Checks data folders against the JSON Schemas with a real validator: validate_schemas.py SCHEMAS FOLDER..."""
import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator


def files_of(kind: str, folder: Path) -> list[Path]:
    if kind == "sheet":
        return sorted(folder.glob("assets/*/*.json"))
    return sorted([*folder.glob(f"{kind}/*.json"), *folder.glob(f"{kind}.json")])


def main(schemas: Path, folders: list[Path]) -> int:
    checked = faults = 0
    for schema_file in sorted(schemas.glob("*.schema.json")):
        schema = json.loads(schema_file.read_text(encoding="utf-8"))
        Draft7Validator.check_schema(schema)
        for file in (file for folder in folders for file in files_of(schema_file.name.split(".")[0], folder)):
            checked += 1
            for error in Draft7Validator(schema).iter_errors(json.loads(file.read_text(encoding="utf-8"))):
                faults += 1
                print(f"{file.name}: {error.message}")
    print(f"{checked} files, {faults} faults")
    return 0 if checked and not faults else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))
