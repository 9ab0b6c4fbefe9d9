"""A process that times sentences, cues and the encoder over a file, with the models loaded."""

import json
import sys
import time
from pathlib import Path

from cded_desktop.nlp.models.encoder import encoder_model
from cded_desktop.nlp.models.parser import english
from cded_desktop.nlp.text.sentence_table import reading_of
from cded_desktop.readers.reader import read_document

document = read_document(Path(sys.argv[1]))
encoder_model()
english()
start = time.perf_counter()
reading_of(document)
print(json.dumps({"words_a_second": len(document.text.split()) / (time.perf_counter() - start)}))
