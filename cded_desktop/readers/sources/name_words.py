"""The words that tell an organisation, a newspaper, a job or a section of a site from a person."""

import re


def _any_of(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split())})\b"


ORGANISATION = re.compile(
    _any_of(
        r"""university college school institut\w+ cent(?:er|re) council committee commission department
        ministry office agency administration bureau service association society union foundation fund bank
        organi[sz]ation nations project program(?:me)? group network forum watch laborator\w+ labs?
        corporation company government congress parliament senate court chamber alliance coalition academy
        authority board trust endowment federation league initiative campaign observatory partnership
        secretariat assembly panel museum library hospital clinic"""
    ),
    re.IGNORECASE,
)
OUTLET = re.compile(
    _any_of(
        r"""news newspapers? newsroom press times post journal review magazine daily weekly monthly quarterly
        tribune herald courier gazette chronicle observer telegraph guardian independent examiner inquirer
        enquirer dispatch sentinel bulletin mirror mail express standard advertiser recorder register ledger
        monitor echo argus mercury globe messenger intelligencer spectator digest insider wire newswire
        evening morning radio television tv broadcasting reuters bloomberg media online today"""
    )
    + r"|\.(?:com|org|net|gov)\b",
    re.IGNORECASE,
)
OCCUPATION = re.compile(
    _any_of(
        r"""professor lecturer fellow director editor correspondent reporter writer columnist contributor
        analyst economist scientist researcher attorney lawyer counsel president founder officer journalist
        author advis[eo]r scholar specialist manager associate assistant candidate student secretary minister
        senator historian member commentator critic blogger producer presenter broadcaster anchor publisher
        photographer essayist novelist consultant strategist coordinator executive engineer teacher intern
        activist campaigner advocate expert investigator councill?or governor commissioner ambassador
        representative spokes\w+ \w+ologist \w{4,}ician chair\w* senior dean head chief freelance emeritus
        ceo ph\.?d m\.?d j\.?d"""
    ),
    re.IGNORECASE,
)
NO_PERSON = re.compile(
    _any_of(
        r"""the of for staff team editors editorial writers reporters contributors desk special international
        national federal central research policy inc ltd llc industry business politics political opinion
        commentary analysis features? science technology tech health education economy economics environment
        climate energy culture sports? entertainment lifestyle affairs finance markets security world local
        breaking latest report release share comments? transport housing"""
    )
    + r"|(?-i:\b(?:US|USA|UK|EU|UN)$)",
    re.IGNORECASE,
)
"""Found in the names of teams and sections, and hardly ever in a person's."""
PLACEHOLDER = re.compile(
    r"(?:the |our |an? )?(?:admin\w*|user|owner|author|unknown(?: author)?|anonymous|guest|staff|editor|court"
    r"|contributor|(?:staff|guest) (?:writer|reporter|blogger|author|contributor|columnist)s?)"
    r"|(?:microsoft|windows|order of) .*|none|null|undefined|n/a",
    re.IGNORECASE,
)
