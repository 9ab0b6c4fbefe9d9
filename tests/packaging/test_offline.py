import subprocess
import sys

WATCHED = """
import sys
sys.addaudithook(lambda event, _: event == "socket.__new__" and print("a socket"))
import cded_desktop.nlp.analysis, trafilatura
"""


def test_loading_the_libraries_opens_no_socket():
    assert subprocess.check_output([sys.executable, "-c", WATCHED], text=True) == ""
