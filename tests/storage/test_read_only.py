import pytest

from pore.storage.store import SET_ASIDE, Flag, ReadOnlyError, ReadOnlyStore, Store


def test_a_read_only_store_follows_its_store_and_refuses_every_change():
    store = Store()
    view = ReadOnlyStore(store)
    store.write("seen", Flag())
    assert view.read("seen", Flag) == Flag()
    with pytest.raises(ReadOnlyError):
        view.write("other", Flag())
    with pytest.raises(ReadOnlyError):
        view.remove("seen")
    with pytest.raises(ReadOnlyError):
        view.learn({"seen": None})
    assert list(view.entries) == ["seen"]


def test_a_damaged_record_is_set_aside_even_through_a_read_only_store():
    store = Store({"seen": "{"})
    assert ReadOnlyStore(store).read("seen", Flag) is None
    (kept,) = (key for key in store.entries if key.startswith(SET_ASIDE))
    assert store.take_writes() == {kept: "{", "seen": None}
    assert store.troubles == ["damaged"]
