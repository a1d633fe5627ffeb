"""Reading, parsing at scale and search, through REST on a mesh of its own with no model configured.

uv run python -m benchmarks.documents [--resumes FOLDER] [PART...]
"""

import argparse
import json
import random
import threading
import time
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

import psutil
from pymongo import MongoClient, ReplaceOne

from greenroom_documents.search.embedding import BATCH_CHUNKS
from greenroom_documents.store.records import Record
from greenroom_documents.store.rows import row_id
from tests.support.documents import book, sentences
from tests.support.mesh import LocalMesh
from tests.support.stores import Stores
from tests.support.waiting import eventually

MB = 2**20


def add(user, kind, filename, data):
    """The document once it is READY, and the seconds since its upload began."""
    began = time.perf_counter()
    document = user.post("/v1/documents", data={"kind": kind}, files={"file": (filename, data)}).json()
    while document["state"] == "PARSING":
        document = user.get(f"/v1/documents/{document['id']}", params={"wait_seconds": 25}).json()
    assert document["state"] == "READY", document
    return document, time.perf_counter() - began


@contextmanager
def peak_memory(service_pid):
    """Samples the resident memory of the service and of its parsers every 10 ms."""
    peaks, done, service = {"service": 0, "parser": 0}, threading.Event(), psutil.Process(service_pid)

    def sample():
        parsers = []
        while not done.wait(0.01):
            with suppress(psutil.Error):
                peaks["service"] = max(peaks["service"], service.memory_info().rss / MB)
                # Until it has started Python anew, a child shows its parent's memory.
                parsers = parsers or [each for each in service.children() if "parser_child" in each.cmdline()[-1]]
                peaks["parser"] = max([peaks["parser"], *(each.memory_info().rss / MB for each in parsers)])

    (sampler := threading.Thread(target=sample)).start()
    try:
        yield peaks
    finally:
        done.set()
        sampler.join()


def facts(mesh, arguments):
    if not arguments.resumes:
        print("facts: skipped; give --resumes, a folder with facts.json")
        return
    user, found, total = mesh.user(), 0, 0
    for name, expected in json.loads((arguments.resumes / "facts.json").read_text(encoding="utf-8")).items():
        document, seconds = add(user, "resume", name, (arguments.resumes / name).read_bytes())
        text = user.get(f"/v1/documents/{document['id']}/text").json()["text"]
        missing = [fact for fact in expected["facts"] if fact not in text]
        found, total = found + len(expected["facts"]) - len(missing), total + len(expected["facts"])
        language = "right" if document["language"] == expected["language"] else "WRONG"
        print(f"{name:28} {seconds:5.2f} s  language {language}  missing {missing}")
    print(f"facts: {found} of {total}")


def ready(mesh, _):
    for extension in ("txt", "md", "docx", "pdf", "odt", "rtf", "tex"):
        user = mesh.user()  # One user's second copy of a file would not be read at all.
        times = [add(user, "resume", f"cv.{extension}", book(2, extension, seed))[1] for seed in range(10)]
        print(f"two-page {extension:4} resume READY: median {median(times):.2f} s, slowest {max(times):.2f} s")


def scale(mesh, _):
    user = mesh.user()
    for extension in ("pdf", "docx", "md", "pptx", "odt", "rtf", "tex"):
        runs = []
        for page_count in (100, 1000):
            data = book(page_count, extension)
            with peak_memory(mesh.processes("documents")[0].pid) as peaks:
                document, seconds = add(user, "notes", f"book.{extension}", data)
            user.delete(f"/v1/documents/{document['id']}")
            runs.append({"seconds": seconds, **peaks})
            time.sleep(2)  # Lets the embedding batch that had begun come to its end.
        small, large = runs
        figures = (
            f"{name} {small[name]:.1f} -> {large[name]:.1f} ({large[name] / small[name]:.2f}x)" for name in small
        )
        print(f"{extension:4} 100 -> 1,000 pages (memory in MB):", ", ".join(figures))


def search(mesh, _):
    """The local model embeds each query. Copies of 32 real vectors fill the index: values do not affect the time."""
    user = mesh.user()
    seed, _ = add(user, "notes", "seed.md", book(8, "md", 99))
    eventually(lambda: user.get(f"/v1/documents/{seed['id']}").json()["embedded"], 600)
    with MongoClient(mesh.settings.require("mongodb_url")) as client:
        database = client[mesh.settings.mongodb_database]
        real = database.documents_vectors.find_one({"document_id": seed["id"], "number": 0})
        user.delete(f"/v1/documents/{seed['id']}")
        libraries = dict(_library(mesh.user(), chunks, database, real) for chunks in (2_000, 20_000))

    prose = sentences(12345)

    def milliseconds(user, count):
        times = []
        for sentence in islice(prose, count):
            query = " ".join(sentence.split()[: random.Random(sentence).randint(2, 8)])
            began = time.perf_counter()
            reply = user.post("/v1/library/search", json={"query": query}).json()
            times.append(1000 * (time.perf_counter() - began))
            assert reply["used_vectors"], reply
        return times

    def report(label, times):
        print(f"{label}: median {median(times):.1f} ms, p95 {quantiles(times, n=20)[-1]:.1f} ms")

    model = psutil.Process(mesh.processes("aigateway")[0].pid)
    eventually(lambda: model.cpu_percent(1) < 5, 300, "the embedding that had begun to end")
    for size, user in libraries.items():
        print(f"first search over {size:,} chunks, which builds the indexes: {milliseconds(user, 1)[0]:.0f} ms")
        report("later ones", milliseconds(user, 300))
    add(mesh.user(), "notes", "book.md", book(200, "md"))
    report("the same while another user's notes are embedded", milliseconds(user, 40))


def _library(user, least_chunks, database, real):
    total = 0
    while total < least_chunks:
        notes, _ = add(user, "notes", "book.md", book(350, "md", total))
        total += notes["chunk_count"]
        record = Record(**database.documents_records.find_one(notes["id"]))
        database.documents_vectors.bulk_write(list(_copied_vectors(real, record)))
        database.documents_records.update_one({"_id": notes["id"]}, {"$addToSet": {"embedded_in": real["index_id"]}})
    return total, user


def _copied_vectors(real, record):
    for first in range(0, record.chunk_count, BATCH_CHUNKS):
        count = min(BATCH_CHUNKS, record.chunk_count - first)
        data = real["data"][: len(real["data"]) // BATCH_CHUNKS * count]
        key = {"_id": row_id(record, first, real["index_id"])}
        row = real | key | {"document_id": record.id, "number": first, "count": count, "data": data}
        yield ReplaceOne(key, row, upsert=True)


def main():
    parts = {part.__name__: part for part in (facts, ready, scale, search)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resumes", type=Path, help="a folder of resumes with their facts.json")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default all")
    arguments = parser.parse_args()
    unused = ["asr", "compensator", "interview", "runtime"]
    with Stores() as stores, LocalMesh(stores, settings={"rate_limits": False}, without=unused) as mesh:
        for name in arguments.parts or parts:
            parts[name](mesh, arguments)


if __name__ == "__main__":
    main()
