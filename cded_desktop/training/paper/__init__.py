"""The paper's own choice of parts for the evidence pipeline."""
