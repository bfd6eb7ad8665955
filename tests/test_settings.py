import numpy as np
import pytest

from backprop_lab.problems import BadSetting
from backprop_lab.settings import Settings, checked, written


@pytest.mark.parametrize(
    ("name", "given", "value"),
    [
        ("step", "0,5", 0.5),
        ("step", np.float64(0.1), 0.1),
        ("em", " 1E-5 ", 0.00001),
        ("hidden", "8, 4", (8, 4)),
        ("hidden", [8, 4], (8, 4)),
        ("hidden", 0, ()),
        ("activation", "tanh, relu", ("tanh", "relu")),
        ("update", "16", 16),
        ("shuffle", True, True),
        ("max_epochs", "10,000", 10000),
        ("max_epochs", 1e6, 1000000),
        ("max_epochs", None, None),
    ],
)
def test_a_value_is_read_as_typed_and_as_saved(name, given, value):
    (read,) = checked({name: given}).values()
    assert (read, type(read)) == (value, type(value))
    assert checked({name: written(read)}) == {name: value}


@pytest.mark.parametrize(
    ("name", "given", "words"),
    [
        ("step", 0, "Step α must be above 0, not “0”"),
        ("step", "nan", "a number"),
        ("em", "1e999", "a number"),
        ("em", -1, "at least 0"),
        ("momentum", 1, "below 1"),
        ("seed", 1.5, "a whole number"),
        ("hidden", "4,0", "numbers of neurons"),
        ("hidden", 5000, "at most 4,096"),
        ("update", 0, "sample, batch or a number"),
        ("activation", "sine", "one of sigmoid"),
        ("speed", 1, "no setting “speed”"),
    ],
)
def test_a_wrong_value_names_its_setting_and_what_is_wanted(name, given, words):
    with pytest.raises(BadSetting, match=words) as caught:
        checked({name: given})
    assert caught.value.setting == name


def test_every_default_is_valid():
    assert Settings(**checked(vars(Settings()))) == Settings()


def test_the_last_activation_named_serves_the_remaining_hidden_layers():
    settings = Settings(hidden=(3, 3, 3), activation=("relu", "tanh"), output_activation="linear")
    assert settings.activations == ("relu", "tanh", "tanh", "linear")
