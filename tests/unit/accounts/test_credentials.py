import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom_accounts import credentials
from greenroom_common.errors import InvalidInput, Unauthenticated
from greenroom_common.names import name_key


@pytest.mark.parametrize("name", ["a", "张伟", "o'brien", "ada+cv@example.edu", "José Núñez", "प्रिया", "买买提·艾力"])
def test_names_in_any_script_are_kept_as_typed(name):
    assert credentials.checked_username(f" {name} ") == name


@pytest.mark.parametrize("name", ["", "  ", "...", "a" * 65, "<b>", "a\0b", "ad\u200bmin", "\u202eadmin"])
def test_empty_long_or_invisible_names_are_refused(name):
    with pytest.raises(InvalidInput, match="INVALID_USERNAME"):
        credentials.checked_username(name)


def test_case_width_and_composition_do_not_tell_names_apart():
    assert len({name_key(name) for name in ("José", "JOSE\u0301", "Ｊｏｓé", " josé")}) == 1


@given(st.text(max_size=70))
def test_an_accepted_name_signs_in_as_it_was_typed(typed):
    try:
        stored = credentials.checked_username(typed)
    except InvalidInput:
        return
    assert name_key(stored) == name_key(typed)


@pytest.mark.parametrize("password", ["seven77", "x" * 1025])
def test_passwords_outside_the_limits_are_refused(password):
    with pytest.raises(InvalidInput, match="8 to 1,024"):
        credentials.checked_password(password)


def test_a_token_names_its_holder_and_nothing_else_passes_for_one():
    user_id = credentials.new_id()
    token = credentials.new_token(user_id)

    assert credentials.holder_of(token) == user_id
    for other in ("", user_id, token + "\n", token[:-1]):
        with pytest.raises(Unauthenticated):
            credentials.holder_of(other)
