"""A runnable site when things go wrong: endless code, lost storage, updates and hostile links."""

from urllib.parse import urlencode

import nbformat
import pytest
from playwright.sync_api import expect
from runnable import download, run, serving, settle, start, tagged, type_in
from small_lessons import cell, put, write

from mazelab.teaching.site.pages import export_site

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("runnable mishaps")]

JUDGE = b"""from mazelab.exercises import Fault, judge
@judge
def doubling(double):
    if double(4) != 8:
        raise Fault("wrong", "Not 8.")
    return "It doubles."
"""
STUB, ANSWER = "def double(n):\n    return n", "def double(n):\n    return 2 * n"


@pytest.fixture
def publish(tmp_path):
    def export(name="a", stub=STUB, other="print('first')"):
        for old in tmp_path.glob("in/*.ipynb"):
            old.unlink()
        exercise = cell(stub, "exercise:doubling")
        check = cell("ml.check('doubling', double)", "check:doubling")
        write(
            tmp_path / f"in/{name}.ipynb",
            "import mazelab as ml",
            exercise,
            check,
            cell(other, "other"),
        )
        put(tmp_path / "in/checks/mine.py", JUDGE)
        return export_site(tmp_path / "in", tmp_path / "site", runnable=True).parent

    return export


@pytest.fixture
def visit(reader, publish):
    def open_page(name="a.html"):
        page = reader.new_page()
        page.goto(address + name)
        return page

    with serving(publish()) as address:
        yield open_page


def answer_in(page):
    return tagged(page, "exercise:doubling").get_by_role("textbox")


def test_whatever_ends_a_run_the_next_one_works(visit):
    page = visit()
    other, stop = tagged(page, "other"), page.get_by_role("button", name="Stop")
    start(other)
    stop.click()  # While Python loads.
    expect(other).to_contain_text("Stopped.")
    for endless in "while True: pass", "while True: print('again')", "sum(range(10**15))":
        start(other, f"print('begun')\n{endless}")
        expect(other.locator(".outputs")).to_contain_text("begun")
        stop.click()
        expect(other).to_contain_text("Stopped.")
        expect(stop).to_be_hidden()
    page.context.set_offline(True)
    deep = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    deep += "f = functools.cache(lambda n: f(n + 1))\nf(0)"
    for code, said in {
        deep: "recursion",
        "import os\nos._exit(1)": "crashed",
        "def f(): f()\nf()": "RecursionError",
        "raise SystemExit(3)": "SystemExit",
        "input()": "no keyboard input",
    }.items():
        assert said in run(other, code)
        assert run(other, "ml.generate(2, 3).size").strip() == "6"


def test_a_failed_download_is_reported_and_tried_again(visit):
    page = visit()
    page.context.set_offline(True)
    assert "could not be loaded" in run(tagged(page, "other"))
    page.context.set_offline(False)
    assert run(tagged(page, "other")).strip() == "first"


def test_work_survives_two_tabs_a_reload_and_an_update(visit, publish):
    page, second, front = visit(), visit(), visit("index.html")
    run(tagged(page, "exercise:doubling"), ANSWER)
    type_in(tagged(second, "other"), "my_notes = 1")
    expect(answer_in(second)).to_contain_text("2 * n")
    expect(tagged(second, "check:doubling")).to_contain_text("It doubles.")
    expect(front.locator("main")).to_contain_text("1 of 1 passed")
    run(tagged(page, "exercise:doubling"), "def double(n): ...")
    expect(tagged(second, "check:doubling")).to_contain_text("Not 8.")
    run(tagged(page, "exercise:doubling"), ANSWER)
    page.reload()
    expect(tagged(page, "other")).to_contain_text("my_notes = 1")

    publish("renamed", stub="def double(number): ...", other="print('second')")
    page = visit("renamed.html")
    expect(answer_in(page)).to_contain_text("2 * n")
    expect(tagged(page, "check:doubling")).to_contain_text("It doubles.")
    front = visit("index.html?updated")
    front.get_by_text("no longer have").click()
    expect(front.get_by_text("my_notes = 1")).to_be_visible()

    page.get_by_role("button", name="Reset").click()
    expect(answer_in(page)).to_have_text("def double(number): ...")
    expect(page.locator(".stale")).to_contain_text("It doubles.")
    expect(front.locator("main")).to_contain_text("0 of 1 passed")
    page.get_by_role("button", name="Undo reset").click()
    expect(front.locator("main")).to_contain_text("1 of 1 passed")


OFF = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied') } })"
FILL = """for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)) } catch {}
}"""


@pytest.mark.parametrize("mishap", [OFF, FILL], ids=["off", "full"])
def test_with_no_storage_the_page_says_so_and_the_work_can_be_downloaded(
    visit, reader, tmp_path, mishap
):
    expect(visit().get_by_text("not being saved")).to_be_hidden()
    reader.add_init_script(mishap)
    visit("index.html")
    page = visit()
    expect(page.get_by_text("not being saved")).to_be_visible()
    run(tagged(page, "exercise:doubling"), ANSWER)
    notebook = nbformat.read(download(page, tmp_path), 4)
    nbformat.validate(notebook)
    assert notebook.cells[1].source == ANSWER
    assert "It doubles." in notebook.cells[2].outputs[0].data["text/plain"]


def test_from_disk_it_can_be_read_and_says_how_to_serve_it(reader, publish):
    page = reader.new_page()
    page.goto((publish() / "a.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
    expect(page.locator("main")).to_contain_text("def double")
    assert not page.get_by_role("button").count()


def test_tab_passes_through_an_editor_unless_the_reader_is_typing(visit):
    page = visit()
    page.get_by_role("textbox").first.focus()
    for _ in range(4):
        page.keyboard.press("Tab")
    expect(tagged(page, "check:doubling").get_by_role("textbox")).to_be_focused()
    for key in "x", "Tab", "Escape", "Tab":
        page.keyboard.press(key)
    expect(tagged(page, "check:doubling").get_by_role("button", name="Run")).to_be_focused()
    assert tagged(page, "check:doubling").get_by_role("textbox").inner_text().startswith("    x")


PRYING = '''
import js
print("worker:", hasattr(js, "localStorage"), hasattr(js, "document"), js.origin)
class Page:
    def _repr_html_(self):
        return """<script>for (const where of [window, parent]) {
            try { where.localStorage.clear(); document.write("reached ") }
            catch { document.write("refused ") }
        }</script>"""
display(Page())
'''


def test_code_from_a_link_waits_to_be_run_and_cannot_reach_the_answers(visit):
    lesson = visit()
    type_in(tagged(lesson, "exercise:doubling"), ANSWER)
    page = visit(f"playground.html#{urlencode({'code': PRYING})}")
    expect(page.get_by_role("textbox")).to_contain_text("import js")
    expect(page.locator("iframe")).to_be_hidden()
    assert not page.workers
    page.get_by_role("button", name="Run").click()
    shown = page.frame_locator("iframe").locator("body")
    expect(shown).to_contain_text("worker: False False null")
    expect(shown).to_contain_text("refused refused")
    lesson.reload()
    expect(answer_in(lesson)).to_contain_text("2 * n")


def test_code_from_a_link_can_call_no_other_server(visit, tmp_path):
    with serving(tmp_path / "site") as elsewhere:
        page = visit("playground.html")
        for address, outcome in (page.url, "answered"), (elsewhere, "refused"):
            code = (
                f"import js\ncall = js.fetch({address!r}, mode='no-cors')\n"
                "call = call.then(lambda _: js.console.log('answered'))\n"
                "call = call.catch(lambda _: js.console.log('refused'))"
            )
            with page.expect_console_message(lambda said: said.type == "log") as logged:
                start(page.locator("main"), code)
            assert logged.value.text == outcome
            settle(page)


def test_a_link_carries_the_code_and_its_sliders_work(visit):
    page = visit("playground.html")
    code = "import mazelab as ml  # 100% é & 迷宫 + </script>\nml.explore(size=2)"
    type_in(page.locator("main"), code)
    page.get_by_role("button", name="Copy link").click()
    friend = visit(page.get_by_label("Link to this code").input_value().split("/site/")[1])
    assert friend.locator(".cm-line").all_inner_texts() == code.split("\n")
    friend.get_by_role("textbox").press("Shift+Enter")
    settle(friend)
    panel = friend.frame_locator("iframe").locator(".panel[id]")
    expect(panel).to_contain_text("shortest route 3")
    panel.get_by_role("slider", name="size").press("End")
    expect(panel).not_to_contain_text("shortest route 3")
    expect(panel).to_contain_text("shortest route")


def test_a_librarys_code_is_not_taken_for_the_readers(visit):
    page = visit("playground.html")
    code = """import queue, networkx, numpy
waiting = queue.Queue()
waiting.put(networkx.shortest_path(networkx.path_graph(3), 0, 2))
print("mean", numpy.mean(waiting.get()))"""
    start(page.locator("main"), code)
    frame = page.frame_locator("iframe")
    expect(frame.locator("body")).to_contain_text("mean 1.0")
    expect(frame.locator(".source")).to_contain_text("queue.Queue()")
    assert int(frame.get_by_role("slider", name="Step").get_attribute("max")) < 10
