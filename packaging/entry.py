"""Where the frozen application starts."""

import sys

from cded_desktop.engine import engine_main as engine_child
from cded_desktop.readers.pdf.extraction import process_main as pdf_child

NEED_THE_SOURCE = ("train", "evaluate", "bench")


def main(arguments: list[str]) -> int:
    if arguments == [pdf_child.CHILD_FLAG]:
        return pdf_child.main()
    if arguments == [engine_child.CHILD_FLAG]:
        return engine_child.main()
    from cded_desktop import cli

    if arguments and arguments[0] in NEED_THE_SOURCE:
        from cded_desktop.cli import console

        console.prepare()
        console.tell(
            f"{arguments[0]} is not part of the installed application. "
            f"In a checkout of the source, run: python packaging/launch.py {arguments[0]}"
        )
        return 1
    return cli.main()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
