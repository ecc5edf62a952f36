"""Each fixture holds the same game's metadata in one version. Version 1 was written by its release."""

import json
from pathlib import Path

import pytest

from gettysburg.application.storage.metadata_migrations import split_into_parts
from gettysburg.application.storage.store import METADATA


def stored(version):
    return (Path(__file__).parents[1] / f"fixtures/metadata-{version}.json").read_bytes()


def test_the_fields_are_those_of_the_stored_version():
    """If this fails, stored games would lose a field or fail to open: migrate them."""
    assert json.loads(METADATA.dump_json(METADATA.validate_json(stored(2)))) == json.loads(stored(2))


@pytest.mark.parametrize("field", [b'"origin"', b'"notified"', b'"undo_groups"', b'"replaced"', b'"since"'])
def test_a_field_that_is_not_known_is_never_dropped_in_silence(field):
    with pytest.raises(ValueError, match="renamed"):
        METADATA.validate_json(stored(2).replace(field, b'"renamed"'))


def test_version_1_is_migrated_whole():
    assert json.loads(split_into_parts(stored(1))) == json.loads(stored(2))


@pytest.mark.parametrize("damaged", [b"\xff\x00", b"[]", b'{"id": "a"}'])
def test_damage_does_not_stop_the_migration(damaged):
    assert split_into_parts(damaged) == damaged
