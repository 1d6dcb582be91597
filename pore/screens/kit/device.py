"""What this device offers: working without a network, and installing Pore as an app."""

from pore.belongings.server_copy import has_work
from pore.storage.store import DEVICE_KEY

from ..visit import Dialog, Visit
from .actions import Action, OpenDialog
from .blocks import Button, Group, Text, group
from .exporting import Export


class Install(Action):
    """Installs the app, which the browser does without asking the server."""


def device_line(visit: Visit) -> Group | None:
    words, facts = visit.words, visit.store.entries.get(DEVICE_KEY, "").split()
    has_things = has_work(visit.store)
    if "ios-app" in facts and not has_things:
        href = visit.link("progress") + "#keeping"
        offer = Button(words("device.bring"), href=href, style="quiet", icon="upload")
    elif "ios-browser" in facts:
        opening = OpenDialog("add-to-home-screen")
        offer = Button(words("device.add"), opening, style="quiet", icon="download")
    elif "can-install" in facts:
        offer = Button(words("device.install"), Install(), style="quiet", icon="download")
    else:
        offer = None
    is_offline_ready = "works-offline" in facts
    ready = Text(words("device.works-offline"), "small", icon="right") if is_offline_ready else None
    return group("tags device", ready, offer) if ready or offer else None


def home_screen_dialog(visit: Visit) -> Dialog:
    """On an iPhone the installed app has storage of its own, so everything goes over in a file."""
    words, title = visit.words, visit.words("device.add")
    why = Text(words("device.why"))
    if not has_work(visit.store):
        steps = (words("device.step-add", number=1), words("device.step-open", number=2))
        return Dialog.of(title, why, map(Text, steps))
    return Dialog.of(
        title,
        why,
        Text(words("device.step-save")),
        Button(words("device.save"), Export(), icon="download"),
        Text(words("device.step-add", number=2)),
        Text(words("device.step-import")),
    )
