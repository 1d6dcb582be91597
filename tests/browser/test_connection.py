"""A slow or broken line, and addresses that have been through other hands."""

import json

import pytest
from playwright.sync_api import expect


class Line:
    """Stands between the page and the server, and can lose or hold what passes."""

    def __init__(self, learner):
        self.sent, self.held = [], []
        self.loses_replies = self.loses_messages = self.holds_messages = False
        self.page = learner.page
        self.page.route_web_socket("**/socket/taps?*", self._connect)

    def _connect(self, socket):
        self._socket, self._server = socket, socket.connect_to_server()
        self._server.on_message(lambda reply: self.loses_replies or socket.send(reply))
        socket.on_message(self._pass_on)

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
    learner.page.clock.run_for(40_000)
    expect(learner.find(".p-offline")).to_be_visible()
    assert len(line.held) == 5  # the tap, and enquiries after 2, 6, 14 and 30 seconds
    line.mend()
    line.wait_until(lambda: downloads)
    learner.tap("Rules")
    assert (len(downloads), learner.find(".p-offline").is_visible()) == (1, False)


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
        learner.find("""[data-action$='"in-pack"]']""").click()
        learner.find('.p-header a[href="./rules"]').press("Enter")
    finally:
        server.start()
    expect(learner.find("h1")).to_have_text("The rules of Pore", timeout=60_000)
    assert (learner.page.url[-6:], learner.find(".p-offline").is_visible()) == ("/rules", False)
    lesson = json.loads(learner.page.evaluate("localStorage['pore/lesson/pack']"))
    assert lesson["attempt"]["done"] == ["in-pack"]
    learner.page.go_back()
    expect(learner.find(".p-bins [data-card=AS]")).to_be_visible()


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
