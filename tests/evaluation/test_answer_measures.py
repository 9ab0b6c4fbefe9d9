from cded_desktop.evaluation.answers import Outcome, Pair, outcomes
from cded_desktop.training.answers.debates import load_debates


def test_an_outcome_says_where_the_first_answer_lies():
    food = Pair(
        "Food shortages cause conflict",
        "Food shortages cause conflict.\nHungry crowds topple governments.",
        "There is no evidence that hunger leads to war. Failed harvests did not make states fight.",
    )
    tablets = Pair("Tablets distract pupils", "Tablets distract pupils in class.", "Bees live in hives.")
    assert outcomes("", [food, tablets]) == {
        "CDED": [Outcome.REPLY, Outcome.NOTHING],
        "BM25": [Outcome.OWN_POINT, Outcome.OWN_POINT],
    }


def test_no_mark_of_the_layout_is_left_in_the_written_debates():
    exchanges = [each for debate in load_debates() for each in debate.exchanges]
    assert len(exchanges) > 300
    texts = [text for each in exchanges for text in (each.claim, each.point, each.reply, each.reply_tag)]
    assert [text for text in texts if not text or set(text) & set("|{}<>")] == []
