import itertools
import threading

import pytest

from cded_desktop.nlp.models.threads import ahead, in_parallel


def test_results_keep_their_order_when_a_later_item_ends_first():
    second_is_done = threading.Event()

    def work(number):
        if number == 0:
            assert second_is_done.wait(30)
        second_is_done.set()
        return number

    assert list(ahead(work, range(7))) == list(range(7))


def test_only_a_few_items_are_taken_ahead_so_that_stopping_is_quick():
    items = itertools.count()
    results = ahead(str, items)
    assert next(results) == "0"
    results.close()
    assert next(items) == 3


def test_a_step_may_run_models_in_parallel():
    sums = ahead(lambda count: sum(in_parallel(abs, range(count))), range(10, 20))
    assert list(sums) == [sum(range(count)) for count in range(10, 20)]


def test_a_failure_reaches_the_caller_in_its_turn():
    results = ahead(lambda number: 6 // number, [3, 0, 2])
    assert next(results) == 2
    with pytest.raises(ZeroDivisionError):
        next(results)
