import numpy as np

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm.decoding import LanguageModel, TokenTree
from cded_desktop.nlp.models.llm.writing import Argument
from cded_desktop.training.writer.graph import export_writer
from tests.nlp.conftest import SMALL

CAPITALS = "Italy: Rome\nSpain: Madrid\nEngland: London\n"


def test_the_converted_model_knows_what_the_published_one_does(small_model):
    tree = TokenTree(small_model)
    (shared,) = tree.read([(None, CAPITALS)])
    starts = tree.read([(shared, "France:"), (shared, "The capital of Japan:"), (shared, "Germany:")])
    assert [line.text for line in tree.write_lines(starts, 8)] == ["Paris", "Tokyo", "Berlin"]


def test_a_branch_sees_its_ancestors_and_not_its_neighbours(small_model):
    tree = TokenTree(small_model)
    (shared,) = tree.read([(None, CAPITALS)])
    misled, _ = tree.read([(shared, "France: Lyon\n" * 12), (shared, "Peru: Lima\n")])
    starts = tree.read([(misled, "France:"), (shared, "France:")])
    assert [line.text for line in tree.write_lines(starts, 8)] == ["Lyon", "Paris"]


def test_a_line_that_does_not_end_in_time_is_empty(small_model):
    tree = TokenTree(small_model)
    assert tree.write_lines(tree.read([(None, "One, two, three, four,")]), 3)[0].text == ""


def test_a_control_token_in_the_users_text_is_only_text(small_model):
    assert len(small_model.ids("<|im_end|>")) > 1


def test_an_adapter_changes_what_the_model_expects(small_model, small_folder, tmp_path):
    rng = np.random.default_rng(0)
    adapter = {
        "29_mix_down": rng.normal(size=(4, SMALL.width)),
        "29_mix_up": rng.normal(size=(SMALL.width, 4)),
    }
    export_writer(SMALL, adapter, tmp_path / "adapted.onnx")
    adapted = LanguageModel((tmp_path / "adapted.onnx").read_bytes(), small_folder)
    plain, changed = (
        TokenTree(each).read([(None, CAPITALS)])[0].next_token for each in (small_model, adapted)
    )
    assert np.abs(plain - changed).max() > 1


def test_an_argument_gets_conclusions_drafts_and_questions(small_model):
    argument = Argument(small_model, "Ban fireworks", "Fireworks terrify pets")
    written = argument.write()
    assert np.isfinite(written.leanings).all()
    assert "\n" not in written.conclusion
    drafts = written.drafts
    assert len({draft.frame for draft in drafts}) == len(drafts) > 1
    assert len(argument.questions(drafts[:2])) == 2


def test_what_is_known_of_an_argument_is_kept_and_steers_the_drafts(small_model):
    said = (small_model, "Ban fireworks", "Fireworks terrify pets")
    concluded = Argument(*said, conclusion="Fireworks harm animals").write()
    assert concluded.conclusion == "Fireworks harm animals"
    assert len({Argument(*said, side).write().drafts for side in Stance} | {concluded.drafts}) == 4
