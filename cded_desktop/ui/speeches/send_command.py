"""Send to Speech, for whatever has the focus."""

from PySide6.QtWidgets import QWidget

from cded_desktop.briefs.speeches.file_blocks import entries_at
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Place
from cded_desktop.ui.brief.cut_actions import cut_selected, place_to_cut, twin_of
from cded_desktop.ui.brief.suggestions import suggest_first
from cded_desktop.ui.controllers.sending import Sender, send
from cded_desktop.ui.controllers.workspace import Workspace


def send_in_hand(
    workspace: Workspace, focus: QWidget | None, in_text: Place | None, *, may_cut: bool
) -> None:
    """Asks the focus's `Sender`, or sends a debate file's card or block at `in_text`, or cuts a card."""
    while focus and not isinstance(focus, Sender):
        focus = focus.parentWidget()
    if isinstance(focus, Sender):
        focus.send_to_speech()
    elif in_text and (entries := entries_at(workspace.case.held[in_text.document].document, in_text.span)):
        send(workspace, entries)
    elif may_cut and place_to_cut(workspace):
        _cut_and_send(workspace)
    else:
        send(workspace, ())


def _cut_and_send(workspace: Workspace) -> None:
    try:
        card = cut_selected(workspace)
    except CaseError as error:
        workspace.announce(str(error))
        return
    # The brief's copy has the user's own tag and highlighting.
    twin = twin_of(workspace.case, card)
    for sent in send(workspace, [twin or card]):
        if twin is None:
            suggest_first(workspace, sent)
