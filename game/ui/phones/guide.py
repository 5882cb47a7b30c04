"""How to join, and what to try when nobody can."""

import platform
import sys

from pygame import FRect

from game.content.people import STOCK_LOOKS, portrait
from game.i18n import N_, _
from game.ui.app import App
from game.ui.engine.canvas import Canvas, row
from game.ui.engine.style import FOAM, INK
from game.ui.widgets.dialog import Dialog

GUIDE = FRect(660, 180, 1140, 210)
_FIRST_STEPS = (
    ("wi-fi", N_("Join this computer's Wi-Fi")),
    ("scan", N_("Scan the code. No app is needed.")),
)
# These firewalls ask once, and remember a no for good.
_LIFTING_A_BLOCK = {
    "Windows": N_(
        'Search Start for "Allow an app through Windows Firewall". Choose Change settings, and '
        "tick {program}, with both Private and Public."
    ),
    "Darwin": N_(
        "In System Settings, open Network, then Firewall, then Options. Allow incoming "
        "connections for {program}."
    ),
}
_ANY_FIREWALL = N_("If this computer has one, let it accept TCP connections on port {port}.")


def draw_steps(canvas: Canvas, last: str) -> None:
    steps = *_FIRST_STEPS, (portrait(STOCK_LOOKS[1]).layers, last)
    asks = platform.system() in _LIFTING_A_BLOCK
    canvas.panel(GUIDE, FOAM, 30, 0)
    boxes = row(len(steps), GUIDE.center, (340, GUIDE.height), gap=40)
    top, side = (GUIDE.top + 44, 68) if asks else (GUIDE.top + 62, 96)
    for (icon, text), box in zip(steps, boxes, strict=True):
        canvas.icon(icon, (box.centerx, top), side, "#d9a071")
        canvas.text(_(text), box.move_to(top=top + side / 2 + 2, height=88), 34)
    for box in boxes[1:]:
        canvas.art("chevron", (box.left - 20, top))
    if asks:
        foot = FRect(GUIDE.left + 20, GUIDE.bottom - 48, GUIDE.width - 40, 42)
        canvas.text(_("If the computer's firewall asks, choose Allow."), foot, 30, INK)


class JoiningHelp(Dialog):
    def __init__(self, app: App, port: str) -> None:
        super().__init__(app, N_("If phones cannot join"), 1560, 820)
        self._port = port
        self.show([self.footer(N_("Done"), self.close, "tick")])

    def draw_content(self, canvas: Canvas) -> None:
        program = "Splash & Co" if getattr(sys, "frozen", False) else "Python"
        firewall = _(_LIFTING_A_BLOCK.get(platform.system(), _ANY_FIREWALL))
        wi_fi = _(
            "Guest Wi-Fi keeps devices apart. Put the phones and this computer on the main "
            "Wi-Fi, or all on one phone's hotspot."
        )
        vpn = _('Switch off any VPN, here and on the phones. Or press "Another network", if shown.')
        causes = (
            ("wi-fi", _("The Wi-Fi"), wi_fi),
            ("firewall", _("The firewall"), firewall.format(program=program, port=self._port)),
            ("globe", _("A VPN"), vpn),
        )
        card = FRect(self.box.left + 50, self.box.top + 80, self.box.width - 100, 184)
        for icon, cause, advice in causes:
            canvas.panel(card, FOAM, 30, 0)
            canvas.icon(icon, (card.left + 92, card.centery), 116)
            words = FRect(card.left + 184, card.top + 12, card.width - 214, 56)
            canvas.text(cause, words, 44, align="midleft")
            canvas.text(advice, words.move(0, 56).move_to(height=104), 36, INK, "midleft")
            card = card.move(0, 202)
