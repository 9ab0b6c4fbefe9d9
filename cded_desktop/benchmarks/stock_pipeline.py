"""The baseline, as a process: spaCy's whole pipeline and all-MiniLM-L6-v2 on every sentence of a file."""

import sys
from pathlib import Path

import spacy
from sentence_transformers import SentenceTransformer

from cded_desktop.paths import english_model_dir

paragraphs = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n\n")
parsed = spacy.load(english_model_dir()).pipe(paragraphs)
sentences = [sentence.text for paragraph in parsed for sentence in paragraph.sents]
SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu").encode(sentences)
