import io
import math

import pytest
from PIL import Image

from greenroom.interview.v1 import stored_coaching_pb2
from greenroom.interview.v1.demeanor_pb2 import PoseFigures
from greenroom.runtime.v1.runtime_pb2 import Record
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_interview.adapters import formats
from greenroom_interview.coaching.demeanor import frames
from greenroom_interview.reports import readings


def pose(**figures):
    return readings.from_pose(PoseFigures(**{"seconds": 10, "face_share": 1, **figures}))


def levels(reading):
    return reading.panic_level, reading.seriousness_level, reading.composite_level


def picture(size, kind, mode="RGB", **options):
    Image.new(mode, size).save(saved := io.BytesIO(), kind, **options)
    return saved.getvalue()


def test_the_levels_run_from_still_and_attentive_to_restless_and_turned_away():
    assert levels(pose(eye_contact=1, yaw_degrees=-8, movement_degrees=3)) == (0, 100, 100)
    assert levels(pose(eye_contact=0, yaw_degrees=60, movement_degrees=25)) == (100, 0, 0)


def test_a_face_that_was_seldom_in_view_gives_no_reading():
    assert pose(face_share=0.1) is None


@pytest.mark.parametrize("figures", [{"seconds": 0}, {"eye_contact": 80}, {"yaw_degrees": math.nan}])
def test_an_impossible_figure_is_refused_by_name(figures):
    with pytest.raises(InvalidInput, match=next(iter(figures))):
        pose(**figures)


def test_eye_contact_is_averaged_over_the_time_measured():
    taken = [pose(seconds=30, eye_contact=1), pose(seconds=10, eye_contact=0), readings.from_vision(30, 50, "")]
    stored = [formats.dump(stored_coaching_pb2.StoredReading(reading=each)) for each in taken]
    summary = readings.summarise([Record(key="retry:1"), *(Record(key="demeanor:", content=each) for each in stored)])
    assert (summary.eye_contact, summary.panic_level, len(summary.readings)) == (0.75, 10, 3)


def test_a_frame_is_turned_upright_shrunk_and_stripped_of_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret phone"
    jpeg = frames.as_small_jpeg(picture((1536, 1024), "JPEG", exif=exif, comment="Secret place"))
    assert Image.open(io.BytesIO(jpeg)).size == (512, 768)
    assert b"Secret" not in jpeg


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")])
def test_each_accepted_format_becomes_a_jpeg(kind, mode):
    assert Image.open(io.BytesIO(frames.as_small_jpeg(picture((900, 20), kind, mode)))).format == "JPEG"


@pytest.mark.parametrize("image", [b"not a picture", picture((9, 9), "GIF"), picture((400, 400), "JPEG")[:700]])
def test_what_is_not_a_whole_picture_is_refused(image):
    with pytest.raises(InvalidInput, match="INVALID_IMAGE"):
        frames.as_small_jpeg(image)


def test_a_small_file_of_very_many_pixels_is_refused():
    with pytest.raises(TooLarge):
        frames.as_small_jpeg(picture((7000, 7000), "PNG", "1"))
