"""Measures on the real JDKs what the JVM allocates, and keeps, when a program first uses some features.

    STUDYJVM_JDKS=.jdks python -m tests.recordings.record_first_uses

A row holds the KB in the young generation before and after the first collection, for each JDK, oldest first.
"""

import json
import re
from pathlib import Path

from studyjvm.simulator.hotspot.profiles import JDKS
from studyjvm.verify.programs import compiled, run
from tests.jdks import real_jdk

RECORDINGS = Path(__file__).with_name("first_uses.jsonl")
FLAGS = ["-XX:+UseSerialGC", "-Xms60m", "-Xmx60m", "-Xmn40m", "-XX:-UseTLAB", "-XX:+PrintGCDetails"]
_STATEMENTS = {
    "closure": "sink = (Runnable) () -> { };",
    "format": 'sink = String.format("%d", 1);',
    "memory_bean": "sink = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();",
    "collector_beans": "ManagementFactory.getGarbageCollectorMXBeans().get(0).getCollectionCount();",
    "decimal_format": 'sink = new DecimalFormat("0.0").format(2);',
    "date_text": "sink = new Date().toString();",
    "date_format": 'sink = new SimpleDateFormat("HH:mm").format(new Date());',
    "regex": 'sink = "a b".split("\\\\s+");',
    "split": 'sink = "a b".split(" ");',
    "scanner": "sink = new Scanner(System.in);",
    "uuid": "sink = UUID.randomUUID();",
    "logger": 'sink = java.util.logging.Logger.getLogger("app");',
    "log_record": 'java.util.logging.Logger.getLogger("app").info("started");',
    "pool": "ExecutorService p = Executors.newFixedThreadPool(1); p.submit(new Thread()); p.shutdown();",
}
_TOGETHER = """
    closure+collector_beans memory_bean+collector_beans+closure format+decimal_format format+date_format
    date_format+date_text regex+closure scanner+format uuid+format format+closure collector_beans+format
"""


def source_of(features):
    return f"""import java.lang.management.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;

public class Main {{
    static Object sink;
    public static void main(String[] args) throws Exception {{
        {" ".join(_STATEMENTS[feature] for feature in features.split("+"))}
        for (int i = 0; i < 2; i++) {{ sink = null; sink = new byte[20 << 20]; }}
    }}
}}
"""


def main():
    rows = [{"features": features, "young_kb": []} for features in [*_STATEMENTS, *_TOGETHER.split()]]
    for version in JDKS:
        with compiled(real_jdk(version), [source_of(row["features"]) for row in rows]) as programs:
            for row, program in zip(rows, programs, strict=True):
                found = re.search(r"DefNew: (\d+)K\S*?->(\d+)K", run(program, FLAGS).stdout)
                row["young_kb"].append([int(found[1]), int(found[2])])
    RECORDINGS.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    main()
