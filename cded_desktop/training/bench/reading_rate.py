"""A process that times sentences, cues and the encoder over a file, with the models loaded."""

import json
import sys
import time
from pathlib import Path

from cded_desktop.documents.reading import read_document
from cded_desktop.language.encoder import encoder_model
from cded_desktop.language.parsing import english
from cded_desktop.language.reading import reading_of

document = read_document(Path(sys.argv[1]))
encoder_model()
english()
start = time.perf_counter()
reading_of(document)
print(json.dumps({"words_a_second": len(document.text.split()) / (time.perf_counter() - start)}))
