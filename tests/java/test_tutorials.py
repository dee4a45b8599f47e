import pytest

from tests.recordings.tutorial_programs import judged, names, recordings

# Each of these fills a heap with small objects, which takes seconds; the benchmark runs them.
SLOW = {
    "errors/heap-oom-small-objects",
    "errors/intern-list",
    "allocation/small-objects",
    "leaks/key-without-equals",
}


def cases():
    """JDKs that gave the same result take turns, from one program to the next."""
    for index, row in enumerate(recordings()):
        if row["program"] not in SLOW:
            jdk = row["jdks"][index % len(row["jdks"])]
            yield pytest.param(row, jdk, id=f"{row['program']}-{jdk}")


@pytest.mark.parametrize(("row", "jdk"), list(cases()))
def test_the_simulator_does_what_the_real_jvm_did(row, jdk):
    verdict, detail = judged(row, jdk)
    assert verdict == "right", detail


def test_every_program_is_recorded():
    assert sorted({row["program"] for row in recordings()}) == names()
