"""A slow or broken line, and addresses that have been through other hands."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_storage import FILL


class Line:
    """Stands between the page and the server, and can lose or hold what passes."""

    def __init__(self, learner):
        self.sent, self.held = [], []
        self.loses_replies = self.loses_messages = self.holds_messages = False
        self.page, self.sockets, self._dead = learner.page, 0, None
        self.page.route_web_socket("**/socket/taps?*", self._connect)

    def _connect(self, socket):
        self._socket, self._server = socket, socket.connect_to_server()
        self.sockets += 1
        self._server.on_message(lambda reply: self.loses_replies or socket.send(reply))
        socket.on_message(lambda message: socket is self._dead or self._pass_on(message))

    def die_silently(self):
        self._dead = self._socket

    def _pass_on(self, message):
        self.sent.append(message)
        if self.holds_messages:
            self.held.append(message)
        elif not self.loses_messages:
            self._server.send(message)

    def mend(self):
        self.loses_replies = self.loses_messages = self.holds_messages = False
        for message in self.held:
            self._server.send(message)

    def cut(self):
        self._socket.close()
        self.mend()

    def count(self, text):
        return sum(text in message for message in self.sent)

    def wait_until(self, condition):
        for _ in range(400):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("it never happened")


@pytest.mark.parametrize(("fault", "times_sent"), [("loses_replies", 1), ("loses_messages", 2)])
def test_a_download_arrives_once_whatever_was_lost(learner, fault, times_sent):
    line, downloads = Line(learner), []
    learner.page.on("download", lambda download: downloads.append(download))
    learner.open("/progress#keeping")
    setattr(line, fault, True)
    before = len(line.sent)
    learner.page.get_by_role("button", name="Export to a file").click()
    line.wait_until(lambda: len(line.sent) > before + 1)
    line.mend()
    line.wait_until(lambda: downloads)
    learner.tap("Rules")
    assert (len(downloads), line.count('["export"]')) == (1, times_sent)


def test_a_line_that_drops_for_a_moment_keeps_the_dialog_and_the_tap(learner):
    line = Line(learner)
    learner.open("/").tap("Settings")
    line.loses_messages = True
    switch = learner.find("dialog .p-switch").first
    switch.click()
    line.wait_until(lambda: line.count('"four_colours"'))
    line.cut()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert line.count('"set","four_colours"') == 2


def test_enquiries_back_off_and_their_replies_repeat_nothing(learner):
    line, downloads = Line(learner), []
    learner.page.on("download", lambda download: downloads.append(download))
    learner.page.clock.install()
    learner.open("/progress")
    line.holds_messages = True
    learner.page.get_by_role("button", name="Export to a file").click()
    learner.page.clock.run_for(4000)
    assert len(line.held) == 2  # the tap, and an enquiry after 2 seconds but not after 4
    line.mend()
    line.wait_until(lambda: downloads)
    learner.tap("Rules")
    assert (len(downloads), learner.find(".p-offline").is_visible()) == (1, False)


def entries(learner):
    return len(json.loads(learner.page.evaluate("localStorage['pore/score-pad']"))["entries"])


def test_a_socket_that_dies_without_closing_is_replaced(learner):
    line = Line(learner)
    learner.page.clock.install()
    learner.open("/cards")
    line.die_silently()
    learner.find(".p-pad-earnings button").first.click()
    learner.page.clock.run_for(7000)
    learner.wait()
    assert (line.sockets, entries(learner), learner.find(".p-offline").is_visible()) == (
        2,
        1,
        False,
    )


@pytest.mark.parametrize("fault", ["loses_messages", "loses_replies"])
def test_with_the_line_down_one_tap_outlasts_a_reload_and_a_second_is_refused(learner, fault):
    line = Line(learner)
    buttons = learner.open("/cards").find(".p-pad-earnings button")
    setattr(line, fault, True)
    buttons.first.click()
    buttons.last.click()
    expect(learner.find(".p-offline")).to_contain_text("Your last tap did not count")
    learner.page.goto("about:blank")
    line.mend()
    assert entries(learner.open("/cards")) == 1
    learner.reload()
    assert (entries(learner), learner.find(".p-offline").is_visible()) == (1, False)


def test_a_tap_refused_in_a_dialog_is_told_of_above_it(learner):
    line = Line(learner)
    learner.open("/?lang=fi").tap("Asetukset")
    line.loses_messages = True
    for switch in learner.find("dialog .p-switch").all()[:2]:
        switch.click()
    expect(learner.find("dialog .p-offline")).to_contain_text("ei mennyt perille")
    expect(learner.find("dialog .p-offline")).to_be_in_viewport(ratio=1)


def test_a_tap_that_there_was_no_room_to_keep_is_told_of_after_a_reload(learner):
    line = Line(learner)
    learner.open("/cards").page.evaluate("sessionStorage.spare = 'x'.repeat(30)")
    learner.page.evaluate(FILL.replace("localStorage", "sessionStorage"))
    learner.page.evaluate("delete sessionStorage.spare")
    line.loses_messages = True
    learner.find(".p-pad-earnings button").first.click()
    learner.page.goto("about:blank")
    line.mend()
    expect(learner.open("/cards").find(".p-offline")).to_contain_text("did not count")


def test_a_big_upload_on_a_slow_line_is_sent_once(learner):
    line = Line(learner)
    learner.page.clock.install()
    learner.open("/teach?view=own")
    line.holds_messages = True
    text = "title: Big\npuzzles:\n  - id: a\n    trick: 7H JC\n" + f"# {'x' * 97}\n" * 9760
    with learner.page.expect_file_chooser() as chooser:
        learner.tap("Upload a file")
    assert chooser.value.element.get_attribute("accept") is None  # iOS would grey .yaml out
    chooser.value.set_files({"name": "big.yaml", "mimeType": "", "buffer": text.encode()})
    line.wait_until(lambda: line.held)
    learner.page.clock.run_for(15_000)  # what it takes at 750 kbit/s
    assert not learner.find(".p-offline").is_visible()
    line.mend()
    expect(learner.find(".p-own-report")).to_contain_text("ready to use")
    assert sum(len(message) > len(text) for message in line.sent) == 1


def test_an_answer_and_a_link_tapped_while_disconnected_both_count(learner, server):
    learner.open("/learn?lesson=pack")
    server.stop()
    try:
        expect(learner.find(".p-offline")).to_be_visible(timeout=60_000)
        learner.find("""[data-action$='"6D"]']""").click()
        learner.find('.p-header a[href="./rules"]').press("Enter")
    finally:
        server.start()
    expect(learner.find("h1")).to_have_text("The rules of Pore", timeout=60_000)
    assert (learner.page.url[-6:], learner.find(".p-offline").is_visible()) == ("/rules", False)
    lesson = json.loads(learner.page.evaluate("localStorage['pore/lesson/pack']"))
    assert lesson["attempt"]["done"] == ["6D"]
    learner.page.go_back()
    expect(learner.find(".p-trick [data-card='6D']")).to_be_visible()


def test_a_misspelt_address_gives_a_page_that_works(learner):
    assert learner.open("/Learn").text("h1") == "Learn Pore"
    assert "There is no page at this address" in learner.open("/lessons").text(".p-notice")
    assert not learner.find(".p-offline").is_visible()
    learner.tap("Rules")
    assert learner.text("h1") == "The rules of Pore"
    learner.open("/rules?lang=en#Seven-Led.")
    expect(learner.find("#seven-led")).to_be_in_viewport()


def test_there_is_no_full_screen_button_where_it_cannot_work(new_learner):
    laptop, phone = new_learner(), new_learner()
    phone.page.add_init_script("delete Document.prototype.fullscreenEnabled")
    found = (
        each.open("/teach?view=present&theme=sevens").find("""[data-action='["fullscreen"]']""")
        for each in (laptop, phone)
    )
    assert [buttons.count() for buttons in found] == [1, 0]
