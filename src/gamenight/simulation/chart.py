"""A report's win rates and their intervals, as an SVG picture."""

from html import escape

from gamenight.simulation.report import Report

_LEFT, _WIDTH, _TOP, _ROW = 20, 600, 60, 56
_INK, _BAR, _FAINT = "#2a1b4a", "#ffc933", "#d9d2e6"


def chart(report: Report, title: str) -> str:
    bots = report["bots"]
    bottom = _TOP + _ROW * len(bots)

    def x(share: float) -> float:
        return round(_LEFT + share * _WIDTH, 1)

    parts = [
        '<rect width="100%" height="100%" fill="#fffaf0"/>',
        f'<text x="{_LEFT}" y="30" font-size="18" font-weight="bold">{escape(title)}: '
        f"wins in {report['games']:,} games, with 95% intervals</text>",
    ]
    for percent in range(0, 101, 20):
        parts += [
            f'<path d="M{x(percent / 100)} {_TOP - 6}V{bottom}" stroke="{_FAINT}"/>',
            f'<text x="{x(percent / 100)}" y="{bottom + 18}" text-anchor="middle">{percent}%</text>',
        ]
    for row, bot in enumerate(bots):
        y = _TOP + row * _ROW
        low, high = bot["win_rate_interval"]
        length = round(bot["win_rate"] * _WIDTH, 1)
        parts += [
            f'<text x="{_LEFT + 4}" y="{y + 12}">{escape(bot["bot"])}: {bot["win_rate"]:.1%}</text>',
            f'<rect x="{_LEFT}" y="{y + 20}" width="{length}" height="24" fill="{_BAR}"/>',
            f'<path d="M{x(low)} {y + 26}v12m0-6H{x(high)}m0-6v12" stroke="{_INK}" stroke-width="2"/>',
        ]
    even = x(1 / len(bots))
    parts += [
        f'<path d="M{even} {_TOP - 6}V{bottom + 24}" stroke="{_INK}" stroke-dasharray="4 4" opacity=".5"/>',
        f'<text x="{even}" y="{bottom + 38}" text-anchor="middle">an even share</text>',
    ]
    size = f'width="{2 * _LEFT + _WIDTH + 10}" height="{bottom + 52}"'
    style = f'font-family="sans-serif" font-size="14" fill="{_INK}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>\n' + "\n".join(parts) + "\n</svg>\n"
