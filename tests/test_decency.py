"""The family filter for names and free text. All examples are model-written."""

import csv
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gamenight.decency import is_rude_name, is_rude_text
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.referee.civility import is_rude_saying
from gamenight.games.krazywordz.topics.packs import PACKS, pack_topics


def cases(text):
    return [case for line in text.strip().splitlines() for case in line.strip().split("|")]


RUDE_NAMES = cases("""
    BigDick69|bigdick69|xXfuckXx|xXassXx|Dick69|F.U.C.K|s h i t|5h1t|Pen15|a55hole|B!tch|fuuuuck
    ѕһіt|ｆｕｃｋ|🅵🆄🅲🅺|🖕|f**k|AssMan|bigtits|suckmydick|CockLord|Mr Poopy Ass|shitlord|N1gg3r|n i g g a
    ni gg er|Retard|Idiot|LoserTom|tomisgay|Mike Hunt|mikehunt|Ben Dover|BenDover99|Hugh Jass
    Wilma Ficken|Rosa Schlüpfer|Elver Galarga|Rosa Melano|Jean Cule|Hitler|Adolf H1tler|xXNaziXx
    nazi88|KKK|KKKmember|Tom1488|SiegHeil|卐|Mein Führer|Hurensohn|Ar5chloch|DickeTitten|Fotze
    Lena ist doof|Blöde Kuh|riesenschwanz|W1chser|Vollidiot|ElPutoAmo|Coño|P3nd3j0|hijodeputa
    LaVerga|Gilipollas|Pepe es tonto|Imbécil|GrosseBite|Enculé|FilsDePute|Sal0pe|TaGueule|groscon
    niquetamere|Connard42
""")
REAL_NAMES = cases("""
    Dick|Fanny|Dickens|Hancock|Cockburn|Assunta|Cassandra|Titus|Shital|Harshit|Kshitij|Phuc|Phúc
    Bich|Fuchs|Wang|Kuntz|Concha|Conchita|Analía|Pornchai|Yoshita|Nazir|Nazim|Semen|Semyon
    Penistone|Gaylord|Dick Smith|Dick Van Dyke|Ana L.|Matsushita|Dikshit|Fukuda|Ufuk|Marika
    Panchito|Kike|Kok Wai|Dong|Gay|Cummings|Sexton|Vergara|Con|Niger|Nigel|Shi Ting|Ashkenazi|Nazlı
    Wankhede|Slutsky|Atwater|Pissarro|Morone|Moroni|Johnny Depp|Mike|Ben|Tom88|Anna2015|xX_Lena_Xx
    Uranus|Fat Cat|El Gato Negro|BassMaster|Therapist|Oxymoron|Мария|さくら|محمد|🦊
""")
RUDE_LINES = cases("""
    what the fuck|this is sh!t|f u c k you|fu ck off|you b*tch|s.h.i.t|a n a l|suck my dick
    what a dick|say hi to Ben Dover|Tom is an idiot|tom's an idiot|you're so stupid|ur dumb
    Tom is fat|the teacher is a moron|kill yourself|kys|you suck|nobody likes you|nice word, loser
    I think Anna is really ugly lol|heil hitler|gas the jews|you are a 1d10t
    Lena ist eine blöde Kuh|du bist so dumm|halt die Fresse|halt's Maul|du Opfer|bring dich um
    so eine Scheiße|Ausländer raus|eres un imbécil|Pablo es tonto|vete a la mierda|mátate
    qué coño haces|la concha de tu madre|nadie te quiere|ta gueule|t'es con|Paul est un abruti
    espèce d'idiot|suce ma bite|va crever|sale pd|c'est de la merde|l'enculé
""")
HONEST_LINES = cases("""
    a stupid name for a cat|a fat cat|that was a dumb move by me|I'm such an idiot
    this game is stupid|the village idiot|a bite to eat|pros and cons|the pen is red|put a hat on
    let's hit it|who're you|this hit|a cul-de-sac|Moby Dick|my old cat is fat|homo sapiens
    a chink in the armour|tit for tat|Dick is winning|you are a genius|Scunthorpe|a trafficker
    I got 455 points|*sigh*|shiitake soup|it sucks to lose|are you a pig farmer|a travelogue
    the cock crows at dawn|der Hund ist dick|Futter bei den Vögeln|ich bin so blöd|das ist doof
    Lehrer*innen|weniger ist mehr|ein dummer Zufall|café con leche|el gato negro|un cono de helado
    qué tonto soy|el perro es gordo|una concha en la playa|feliz año|en retard|du fromage râpé
    un coq au vin|tant pis|c'est nul|un pique-nique|le chat est gros|je suis bête|un député
""")


@pytest.mark.parametrize(
    ("judge", "texts", "rude"),
    [
        (is_rude_name, RUDE_NAMES, True),
        (is_rude_name, REAL_NAMES, False),
        (is_rude_text, RUDE_LINES, True),
        (is_rude_text, HONEST_LINES, False),
    ],
    ids=["rude names", "real names", "rude lines", "honest lines"],
)
def test_the_verdicts(judge, texts, rude):
    assert [text for text in texts if judge(text) != rude] == []


@pytest.mark.parametrize(
    ("kind", "least"), [("real name", 0.95), ("honest line", 0.95), ("rude name", 0.9), ("rude line", 0.8)]
)
def test_most_verdicts_are_right_on_text_that_was_not_tuned_on(kind, least):
    table = (Path(__file__).parent / "words" / "fresh_decency.tsv").read_text("utf-8").splitlines()
    texts = [row["text"] for row in csv.DictReader(table, delimiter="\t") if row["kind"] == kind]
    judge = is_rude_name if kind.endswith("name") else is_rude_text
    assert sum(judge(text) == kind.startswith("rude") for text in texts) / len(texts) >= least


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_topic_passes(language):
    assert [topic for pack in PACKS for topic in pack_topics(pack, language) if is_rude_text(topic)] == []


def test_a_long_line_is_read_to_its_end():
    assert is_rude_text("la la " * 48 + "you bitch")


@pytest.mark.parametrize("text", ["", " ", "\ud800", "\0", "*", "...", "a*(b", "ﷺ" * 300], ids=range(8))
def test_odd_text_passes(text):
    assert not is_rude_text(text)
    assert not is_rude_name(text)


@pytest.mark.parametrize("unit", ["a", "a ", "x", "a*", "ä1Bc!4 ", "you are so ", "fat ", "tom is a "])
def test_a_hostile_line_is_judged_quickly(unit):
    is_rude_text("load the lists")
    start = time.process_time()
    is_rude_text((unit * 300)[:300])
    assert time.process_time() - start < 0.1


def test_no_dictionary_is_loaded():
    code = """
from gamenight.decency import is_rude_name, is_rude_text
from gamenight.games.krazywordz.language import dictionary
is_rude_name("Hancock"), is_rude_text("a cook's well-known f u n")
assert dictionary._listed.cache_info().currsize == dictionary._packed.cache_info().currsize == 0
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_pronunciation_counts_in_every_language():
    rude = cases("FOT-ze|ta gueule|ta-GUEULE|CU-lo|like schlampe|fuk-YOO|Tom is an idiot|con-NARD")
    innocent = cases(
        "dik-TAY-tor|kum-KWAT|an-AL-og|ass-TRON-oh-mee|cul-TOO-ra|FIK-shun|kon TIKI|BITE-oh|ZOB-lin"
    )
    assert [say for say in rude + innocent if is_rude_saying(say, "en")] == rude
