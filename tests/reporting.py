"""Documents for the report's tests, and what its pages say."""

import random
import re
from pathlib import Path
from xml.etree import ElementTree

import yaml
from support import job, tiling


def draw(autotune, command=None, file="r.yaml"):
    """Runs `command` to make the document, if given, and returns the body of its page as a tree."""
    if command:
        assert autotune(command, "-o", file).code in (0, 1)
    run = autotune("report -o r.html", file)
    assert (run.code, run.out) == (0, ""), run.err
    body = re.search(r"<body>(.*)<script>", Path("r.html").read_text("utf-8"), re.DOTALL)[1]
    return ElementTree.fromstring(f"<body>{body}</body>")


def text(element):
    return " ".join(" ".join(element.itertext()).split())


def cards(body):
    return {card.find("h3/span").text: card for card in body.iter("section")}


def badges(element):
    return [span.text for span in element.iter("span") if "badge" in span.get("class", "")]


def hints(card):
    """What the pointer shows on each mark that is not an outline."""
    return [mark.find("title").text for mark in card.findall(".//*[title]") if mark.get("fill") != "none"]


def stored():
    return yaml.safe_load(Path("r.yaml").read_text("utf-8"))["results"][0]


def save(entries, file="r.yaml"):
    Path(file).write_text(yaml.dump({"format": 1, "results": entries}, Dumper=yaml.CSafeDumper))


def batch_entries(count):
    """Lean entries with made-up times; every seventh has no tiling."""
    choice, fields, entries = random.Random(0), tiling(job(64, 256, 64), "64x64x64").fields(), []
    for index in range(count):
        entry = {"name": f"layer{index}", "count": choice.randint(1, 90), "chip": "ascend910b3", "kernel": "mdl"}
        entry |= {"problem": {"M": 64, "K": 256, "N": 64}, "profiled_us": choice.randint(5, 20_000)}
        entries.append(
            entry | ({"tiling": dict(fields), "predicted_us": choice.randint(5, 9_000)} if index % 7 else {})
        )
    return entries
