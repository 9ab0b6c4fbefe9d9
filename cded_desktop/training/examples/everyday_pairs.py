"""The stance model's pairs from model-written remarks, as oblique as those heard in a round.

The corpora's arguments nearly always name their motion, so they teach little about "Kids just use a VPN".
"""

import random
from collections.abc import Iterator

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.stance import StanceLabel
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.storage.bank_file import shipped_bank
from cded_desktop.training.corpora.arguments import Cluster
from cded_desktop.training.corpora.everyday import everyday_arguments
from cded_desktop.training.corpora.splits import is_kept_from_writer, is_kept_out
from cded_desktop.training.examples.reversal import denied
from cded_desktop.training.examples.stance_pairs import Pair, claim_pairs, sometimes_reversed

_WITH_CLAIMS = 3500


def everyday_pairs() -> list[Pair]:
    rng = random.Random(0)
    pairs, clusters = list(_written_pairs(rng)), []
    for motion in shipped_bank().motions:
        if is_kept_out(" ".join(motion.wordings)):
            continue
        for claim in motion.claims:
            cluster = Cluster(motion.wordings[0], (claim.text, *claim.heard), claim.stance is Stance.PRO)
            clusters.append(cluster)
            for text in cluster.texts:
                pair = (text, as_statement(rng.choice(motion.wordings)), StanceLabel(cluster.is_pro))
                pairs.append(sometimes_reversed(pair, rng))
    return pairs + rng.sample(list(claim_pairs(clusters, rng)), _WITH_CLAIMS)


def _written_pairs(rng: random.Random) -> Iterator[Pair]:
    """Each everyday argument, and some premises, with the conclusion or its opposite."""
    for conclusion, reason, premises in everyday_arguments():
        if is_kept_from_writer(f"{conclusion} {reason}"):
            continue
        texts = [reason, *rng.sample(premises, rng.random() < 0.5)]
        for text in texts:
            if rng.random() < 0.5:
                yield text, conclusion, StanceLabel.SUPPORTS
            elif denial := denied(conclusion):
                yield text, denial, StanceLabel.CONTESTS
