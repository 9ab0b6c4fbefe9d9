"""gensim has no stock hook, and what its compiled modules import cannot be followed."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules(
    "gensim", lambda name: not name.startswith(("gensim.test", "gensim.scripts"))
)
