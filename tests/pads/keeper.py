"""A pad's keeper, as an outside program would be."""

import csv
import io

NAMES = ["Ada", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"]
NOBODY_RIGHT = {"right": [[], [], []]}


class Keeper:
    def __init__(self, http, game, players=NAMES[:3], **options):
        self.http = http
        made = http.post("/api/pads", json={"game": game, "players": players, "options": options})
        assert made.status_code == 201, made.text
        self.code, self.token = made.json()["code"], made.json()["token"]
        self.sheet = self.post("open").json()

    def post(self, action, **body):
        return self.http.post(f"/api/pads/{self.code}/{action}", json={"token": self.token, **body})

    def attempt(self, kind, seq=None, **fields):
        return self.post("change", seq=seq or self.sheet["seq"], change={"type": kind, **fields})

    def do(self, kind, **fields):
        response = self.attempt(kind, **fields)
        assert response.status_code == 200, response.text
        self.sheet = response.json()
        return self.sheet

    def score(self, entry, number=None):
        return self.do("score", round=number or len(self.sheet["rounds"]) + 1, entry=entry)

    def board(self):
        return self.http.get(f"/api/pads/{self.code}")


def counts(*hands, out=0, called=True):
    return {"hands": hands, "out": out, "called": called}


def refused(response):
    assert response.is_error, response.text
    return response.json()["code"]


def cells(data):
    """A CSV file's rows, with what is unquoted as numbers."""
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))
