"""The address at which pupils' phones can reach this server, if there is one."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from pore.classroom.teachers_tab import NETWORK_KEY, Network
from pore.screens.visit import Visit


def classroom_url(visit: Visit) -> str | None:
    """Gives the home page's address for pupils, or None if phones cannot reach it.

    An address by which the teacher came over a network serves pupils too.
    """
    came_by = urlsplit(visit.base_url)
    if not is_local(came_by.hostname or "") or visit.site.host is None:
        return visit.base_url
    if (address := chosen_address(visit)) is None:
        return None
    host = f"[{address}]" if ":" in address else address
    return came_by._replace(netloc=f"{host}:{came_by.port}" if came_by.port else host).geturl()


def is_unpublished(visit: Visit) -> bool:
    """Says whether this is a built folder that has been opened on its builder's own computer."""
    return visit.site.host is None and is_local(urlsplit(visit.base_url).hostname or "")


def network_addresses(visit: Visit) -> list[str]:
    from_the_start = (address for address in visit.site.addresses() if not is_local(address))
    return [*from_the_start, *visit.site.let_in_at()]


def chosen_address(visit: Visit) -> str | None:
    addresses, chosen = network_addresses(visit), visit.store.read(NETWORK_KEY, Network)
    return chosen.address if chosen and chosen.address in addresses else next(iter(addresses), None)


def listens_to_network(visit: Visit) -> bool:
    host = visit.site.host
    return host is not None and (host in ("", "0.0.0.0", "::") or not is_local(host))


def is_local(host: str) -> bool:
    """Tells whether another device would take `host` to mean itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] in ("localhost", "")
    return address.is_loopback or address.is_unspecified


def start_command(visit: Visit) -> str:
    """Gives the command that started the app, but only to someone who sits at this machine."""
    is_here = is_local(urlsplit(visit.base_url).hostname or "")
    return visit.site.command if is_here else visit.site.public_command


def content_command(visit: Visit) -> str:
    command = start_command(visit).partition(" --content")[0]
    return f"{command} --content {visit.words.phrase('own.guide.folder')}"
