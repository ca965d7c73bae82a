"""Keeps `dev` to this machine's own pages. It listens on loopback alone, but any site can aim there."""

import re
from email.message import Message

# A site that points its own name at 127.0.0.1 ("DNS rebinding") still sends that name.
_LOCAL = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")


def is_for_this_machine(headers: Message) -> bool:
    hosts = headers.get_all("Host", [])
    return (
        len(hosts) == 1 and bool(_LOCAL.fullmatch(hosts[0])) and not any(name in headers for name in _PROXIES)
    )


def is_from_own_page(headers: Message) -> bool:
    """A browser sets Origin itself. Nor does it send JSON across origins unless the server agrees."""
    return (
        is_for_this_machine(headers)
        and headers.get_all("Origin") == [f"http://{headers['Host']}"]
        and headers.get_content_type() == "application/json"
    )
