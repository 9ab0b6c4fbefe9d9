import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.domain.arrays import best_first


@given(st.lists(st.sampled_from([0.0, 0.5, 1.0, -np.inf, np.nan]), max_size=30), st.integers(0, 12))
def test_the_best_few_are_the_head_of_the_whole_order_ties_included(scores, limit):
    assert best_first(np.array(scores), limit).tolist() == best_first(np.array(scores))[:limit].tolist()
