from cded_desktop.ui.opponent.reply_rows import ListedOffer
from tests.ui.driving import press, settle


def test_the_line_that_waits_in_the_opponent_tab_gets_a_true_answer_ticked(window):
    window.welcome.example.click()
    settle(window)
    press(window, "Ctrl+5", "Return")
    settle(window)
    rows = (row for row in window.opponent.list.rows if isinstance(row.value, ListedOffer))
    (ticked,) = (row.value.offer for row in rows if row.icon == "ticked")
    assert ticked.source == "Ferreira 24"
    assert "Parents do not need smartphones" in ticked.reply.text
