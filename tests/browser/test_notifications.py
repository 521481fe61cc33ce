"""The switch and the service worker. Only the browser's call to its push service is replaced."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button
from tests.browser.languages import MADE_UP
from tests.browser.layout import faults_of
from tests.push.stand_in import StandIn, encode
from tests.support.clients import play
from tests.support.waiting import eventually
from tools.programs import CHROMIUM

# The headless shell has no prompt, and reports "denied" whatever was granted.
BROWSER = """
window.asked = 0;
Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
Notification.requestPermission = async () => {
  asked++;
  return (localStorage.permission = window.answer ?? "granted");
};
PushManager.prototype.subscribe = async ({ applicationServerKey, userVisibleOnly }) => {
  const { endpoint, ...keys } = userVisibleOnly && (await standIn([...applicationServerKey]));
  return { toJSON: () => ({ endpoint, keys }) };
};"""

# It also lists no notifications, and no script can give the tap that focusing or opening a window needs.
WATCH_WORKER = """() => {
  const show = registration.showNotification.bind(registration);
  self.shown = new Promise((done) => {
    registration.showNotification = (title, options) =>
      show(title, options).finally(() => done({ title, ...options })).catch(() => {});
  });
  WindowClient.prototype.focus = async () => "focused";
  clients.openWindow = async (address) => address;
}"""
LISTED = "registration.getNotifications().then((all) => all.map(({ body }) => body))"
TAP = """async () => {
  let outcome;
  const notification = { ...(await shown), close() {} };
  const waitUntil = (work) => (outcome = work);
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
  return outcome;
}"""


@pytest.fixture
def service():
    with StandIn() as service:
        yield service


@pytest.fixture
def config(service):
    return {"push": service.services()}


@pytest.fixture
def timing():
    return {"notify": 0}


@pytest.fixture
def phone(devices, url, service):
    """Opens the first of these visits in a secure context."""

    def phone(*visits, script=""):
        subscriptions = {}

        def subscribe(key):
            key = encode(bytes(key))
            return subscriptions.setdefault(key, service.subscribe(key))

        devices.url = url
        page = devices.open("healthz", stored={"gamenight.visits": visits}, permissions=["notifications"])
        page.expose_function("standIn", subscribe)
        page.add_init_script(BROWSER + script)
        page.goto(f"{url}/#/{visits[0]['code']}")
        return page

    return phone


def visit(table, *clients, **more):
    return {"code": table.code, "tokens": [client.token for client in clients], **more}


def switch(page, position):
    return page.get_by_role("radiogroup", name="Tell me when it’s my turn").get_by_label(position)


def turn(page, position, *clients):
    switch(page, position).click()
    wait_until(page, lambda: all(c.sync().get("subscribed", False) == (position == "On") for c in clients))


def wait_until(page, condition):
    # The page's calls to the stand-in are answered only while Playwright waits.
    eventually(lambda: page.wait_for_timeout(20) or condition())


def test_from_the_switch_to_a_notification_and_back_to_the_table(phone, party, service, url):
    table = party("knuknfutz")
    ada, bo = table.start("Ada", "Bo")
    play([ada, bo], until=lambda state: state["waiting_on"] == [0])
    page = phone(visit(table, bo))
    button(page, "Menu").click()
    expect(switch(page, "Off")).to_be_checked()
    assert page.evaluate("asked") == 0
    turn(page, "On", bo)
    page.get_by_role("link", name="Front page").click()
    bo.socket.close()
    ada.until(lambda state: bo.member not in state["pulse"]["present"])
    play([ada], until=lambda state: state["waiting_on"] == [1])
    message = service.receive().message
    assert message == {"code": table.code, "title": f"KnukNFutz · {table.code}", "body": "Your turn, Bo!"}

    (worker,) = page.context.service_workers
    worker.evaluate(WATCH_WORKER)
    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_until(page, lambda: found)
    push = {"origin": url, "registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    shown = worker.evaluate("shown")
    assert (shown["title"], shown["body"], shown["tag"]) == (
        message["title"],
        message["body"],
        f"table-{table.code}",
    )

    if "headless" not in CHROMIUM.require():
        worker.evaluate(WATCH_WORKER)
        tools.send(
            "ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message | {"body": "Newer"})}
        )
        worker.evaluate("shown")
        eventually(lambda: worker.evaluate(LISTED) == ["Newer"])

    assert worker.evaluate(TAP) == "focused"
    expect(page.locator(".room")).to_be_visible()
    eventually(lambda: worker.evaluate(LISTED) == [])
    assert page.evaluate("caches.keys()") == []
    page.goto(f"{url}/healthz")
    assert worker.evaluate(TAP) == f"{url}/#/{table.code}"


def test_a_shared_phone_at_two_tables(phone, party, service, url):
    first, second = party("knuknfutz"), party("krazywordz")
    ada, bo, host, again = first.sit("Ada"), first.sit("Bo"), first.sit("Cy"), second.sit("Ada")
    page = phone(visit(first, ada, bo, languages={bo.token: MADE_UP}), visit(second, again))
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(json.loads(text))))
    page.reload()
    button(page, "Menu").click()
    turn(page, "On", ada, bo)
    # Playwright hands over what was sent only while it is being called.
    eventually(lambda: page.title() and sum(frame["type"] == "subscribe" for frame in sent) >= 2)
    texts = {frame["subscription"]["turn"] for frame in sent if frame["type"] == "subscribe"}
    (other,) = texts - {"Your turn, Ada!"}
    assert (len(texts), "Bo" in other, "Your turn" in other) == (2, True, False)
    assert not host.sync().get("subscribed")

    page.goto(f"{url}/#/{second.code}")
    button(page, "Menu").click()
    expect(switch(page, "Off")).to_be_checked()
    turn(page, "On", again)
    page.goto(f"{url}/#/{first.code}")
    button(page, "Menu").click()
    expect(switch(page, "On")).to_be_checked()
    turn(page, "Off", ada, bo)
    assert again.sync()["subscribed"]


def test_a_table_that_is_left_in_mid_request_does_not_hold_up_the_next(phone, party, url):
    first, second = party("knuknfutz"), party("knuknfutz")
    ada, again, held = first.sit("Ada"), second.sit("Ada"), []
    page = phone(visit(first, ada), visit(second, again))
    page.route(f"**/{first.code}/push-key", lambda route: held.append(route))
    button(page, "Menu").click()
    switch(page, "On").click()
    wait_until(page, lambda: held)
    page.goto(f"{url}/#/{second.code}")
    button(page, "Menu").click()
    held[0].continue_()
    turn(page, "On", again)


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("window.answer = 'denied'", "blocked for this site"),
        ("navigator.standalone = false; delete window.PushManager", "Add to Home Screen"),
        ("PushManager.prototype.subscribe = () => Promise.reject(Error())", "its notification service"),
    ],
)
def test_it_says_why_it_cannot_work(phone, party, script, why):
    table = party("knuknfutz")
    page = phone(visit(table, table.sit("Ada")), script=script)
    button(page, "Menu").click()
    switch(page, "On").click()
    expect(page.locator("dialog")).to_contain_text(why)
    expect(switch(page, "Off")).to_be_checked()


def test_over_plain_http_it_says_so(devices, party):
    table = party("knuknfutz")
    page = devices.seat(table, table.sit("Ada"))
    button(page, "Menu").click()
    switch(page, "On").click()
    expect(page.locator("dialog")).to_contain_text("need an https address")
    assert faults_of([("notifications", {"player": page})]) == ""
