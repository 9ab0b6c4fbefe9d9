"""CDED Desktop. The public interface is the `cded` command; every module in this package is private."""

import os
import socket

# onnxruntime reads this when it is first imported, so it must be set before any other module of ours runs.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# urllib3, which spaCy imports and we never use, would otherwise open a socket to find out if IPv6 works.
socket.has_ipv6 = False
# Our matrices are small, and the idle threads of numpy's BLAS spin on the cores that the models need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__all__: list[str] = []
