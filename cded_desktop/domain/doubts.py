"""Why a reader may doubt a place in a text. Each reason is a sentence for the user."""

OCR = "This text was read from a scan by OCR, so any word may be wrong. Check it against the original."
SYMBOL = (
    "This is set in a symbol font, and the sign that it shows is not known. Check it against the original."
)
FORMULA = "This formula is written out on one line, which may change it. Check it against the original."
EMBEDDED = "The file has an embedded part here that could not be read. Check against the original."
HIDDEN_TEXT = "The file holds hidden text here. Check against the original whether it belongs."
MAYBE_CITE = "This line may be a cite, so the text after it may be another author's. Check whose it is."
STRUCK = "This text is struck through in the file. Check against the original whether it belongs."
NUMBERING = "The file numbers this paragraph in a way that is not known, so its number may look different."
MAYBE_OWN = "The file does not show where this card ends, so this may be the debater's own words. Check it."
