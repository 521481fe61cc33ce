from math import inf

from hypothesis import given
from hypothesis import strategies as st

from gamenight.games.krazywordz.language.sounds import distance

keys = st.text("aeibpdtrhsSC", max_size=6)


@given(keys, keys, st.sampled_from([0, 0.3, 0.66, 1.01, 1.41, 2.5]))
def test_a_limit_never_changes_which_side_of_it_a_distance_is_on(heard, meant, limit):
    whole, limited = distance(heard, meant, inf), distance(heard, meant, limit)
    assert limited == whole if whole <= limit else limited > limit
