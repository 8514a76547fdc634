import shutil
from pathlib import Path

import pytest
from reporting import batch_entries, cards, draw, save, stored

NAME = """</title></td><script>document.title = "ran"</script><img src="a.png"> &amp; "q" 注意力"""
OUTSIDE_THEIR_PICTURE = """() => [...document.querySelectorAll("svg > *")].filter((mark) => {
    const [own, svg] = [mark, mark.parentNode].map((each) => each.getBoundingClientRect());
    return own.left < svg.left - 1 || own.right > svg.right + 1 || own.top < svg.top - 1 || own.bottom > svg.bottom + 1;
}).map((mark) => mark.outerHTML)"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser):
    """Opens r.html offline. The test fails if the page logs anything, or asks for anything but itself."""
    page, logged, requested = browser.new_page(offline=True), [], []
    page.on("console", lambda message: logged.append(message.text))
    page.on("pageerror", lambda error: logged.append(error.message))
    page.on("request", lambda request: requested.append(request.url))

    def open_page():
        page.goto(Path("r.html").resolve().as_uri())
        return page

    yield open_page
    assert (logged, requested) == ([], [page.url])
    page.close()


@pytest.mark.parametrize(
    ("command", "title"),
    [
        ("search 1000 2048 3000 --space quick", "The study's history"),
        ("search 16 4096 12288 --kernel norm --l2 warm --space quick --trials 0", "Roofline"),
        ("search 2000000000 16 400000 --kernel matmulv3 --space quick --trials 0", "Order of the pieces"),
        ("search 2048 32768 2048 --kernel matmulv3 --fix tilingEnable=2 --space quick --trials 0", "Time per pipe"),
        ("search 128 32768 128 --kernel matmulv3 --fix tilingEnable=3 --space quick --trials 0", "Time per pipe"),
        ("search 256 128 512 --mix --a-position vecout --space quick --trials 0", "Order of the pieces"),
        ("search 1 1 1 --dtype int8 --bias --space quick --trials 0", "Buffers"),
        ("check 512 512 512 --tiling baseM=250,baseN=4096,baseK=0", "Time by base block"),
        ("search 200 200 200 --chip host --dtype fp32 --trials 0", "How C is cut over the threads"),
    ],
)
def test_every_kind_of_result_is_drawn_within_its_frame(autotune, opened, command, title):
    titles, page = list(cards(draw(autotune, command))), opened()
    assert title in titles and page.locator("h3 > :first-child").all_inner_texts() == titles
    assert page.evaluate(OUTSIDE_THEIR_PICTURE) == []
    page.set_viewport_size({"width": 400, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 400


def test_a_timed_host_result_shows_the_clock(autotune, opened):
    autotune("search 200 200 200 --chip host --dtype fp32 --trials 0 -o r.yaml")
    timing = {"cpu": NAME, "spread": 0.02, "gflops": 160.0, "numpy_us": 400.0}
    save([stored() | {"measured_us": 100.0, "timing": timing}])
    draw(autotune)
    card = opened().locator("section", has_text="Against NumPy")
    ours, numpy = (bar.bounding_box()["width"] for bar in card.locator(".track i").all())
    assert numpy / ours == pytest.approx(4, rel=0.02)
    assert card.locator(".badge").inner_text() == "measured" and NAME in card.inner_text()


def test_names_stay_text(autotune, opened):
    save([entry | {"name": NAME, "chip": NAME} for entry in batch_entries(2)], "<b>&amp;.yaml")
    draw(autotune, file="<b>&amp;.yaml")
    page = opened()
    page.locator("summary").first.click()
    assert page.title() == "<b>&amp;.yaml - autotune report"
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
    for place in ("td", "summary", "article h2", "article .note", ".bars span"):
        assert page.locator(place).first.inner_text().startswith(NAME)


def test_a_large_table_sorts_both_ways_with_empty_cells_last(autotune, opened):
    save(entries := batch_entries(1000))
    draw(autotune)
    page = opened()

    def clicked(title):
        at = page.locator("th").all_text_contents().index(title) + 1
        page.click(f"th:nth-child({at})")
        return page.locator(f"td:nth-child({at})").all_text_contents()

    times = [f"{us:,.1f}" for us in sorted(entry["predicted_us"] for entry in entries if "tiling" in entry)]
    empty = [""] * (len(entries) - len(times))
    assert clicked("predicted µs") == times[::-1] + empty
    assert clicked("predicted µs") == times + empty
    assert clicked("name") == [entry["name"] for entry in entries]
