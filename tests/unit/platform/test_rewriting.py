from datetime import datetime, timedelta

import pytest

from greenroom_cli.local import stores
from greenroom_cli.local.rewriting import due_at


@pytest.mark.parametrize(
    ("erased", "due"), [("01 15:00", "02 04:00"), ("02 03:00", "02 04:00"), ("01 04:10", "02 03:10")]
)
def test_files_are_rewritten_at_night_and_within_the_day(erased, due):
    erased, due = (datetime.fromisoformat(f"2030-07-{each}").astimezone() for each in (erased, due))

    assert due_at(erased, timedelta(hours=23)) == due


@pytest.mark.parametrize(
    ("left", "kept"),
    [
        ({"mongodb": "old", "mongodb.rewritten": "half"}, "old"),
        ({"mongodb.replaced": "old", "mongodb.rewritten": "new"}, "new"),
        ({"mongodb.replaced": "old", "mongodb": "new"}, "new"),
    ],
)
def test_a_rewrite_that_is_cut_off_anywhere_leaves_one_whole_database(tmp_path, left, kept):
    for folder, content in left.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / content).touch()

    stores.settle_draft(tmp_path / "mongodb")

    assert list(tmp_path.glob("*/*")) == [tmp_path / "mongodb" / kept]
