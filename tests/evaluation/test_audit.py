from cded_desktop.domain.card_flags import CardText
from cded_desktop.training.audit.pairs import Tagging, taggings


def test_a_wrong_tag_is_the_likest_that_is_not_the_cards_own_nor_its_twins():
    buses = "Free buses reduced car traffic in the town, and fares fell."
    cards = [
        CardText("Free buses reduce traffic", buses),
        CardText("Buses cut town traffic and fares", f"{buses} Indeed."),
        CardText("Car traffic is rising", "Motorways are fuller every year, with cars nose to tail."),
        CardText("Pottery is popular", "The museum opens a wing for pottery."),
    ]
    tags = taggings(cards)[0]
    assert tags[Tagging.OWN] == "Free buses reduce traffic"
    assert {tags[kind] for kind in Tagging if kind not in (Tagging.OWN, Tagging.ANY)} == {
        "Car traffic is rising"
    }
