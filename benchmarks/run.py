"""Measures Unawares against its speed targets, beside icepool, and fails if one is missed.

    uv run python benchmarks/run.py [--quick | --all]

`--quick` leaves out the horde on which icepool takes a quarter of a minute, and `--all` adds one on
which it takes six. It needs Linux or macOS.
"""

import base64
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

HERE = Path(__file__).parent
UNAWARES = str(Path(sys.executable).with_name("unawares"))
IMPORT_ICEPOOL = [sys.executable, "-c", "import icepool"]
PLAIN_ODDS = [UNAWARES, "odds", "elf ranger dex 17, 3 fighters", "6 bugbears"]
DELVERS = str(HERE.parent / "examples" / "margins-delvers.yaml")
HAG = str(HERE.parent / "examples" / "add1e-greenhag.yaml")
MOST_MEGABYTES = 300
KINDS = ["orc", "goblin", "gnoll", "bugbear", "ogre", "ghoul", "troglodyte", "wolf", "kobold"]
missed = []


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def finish(process):
    """Wait for a process, and give its peak memory in megabytes."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def run(command, status=0):
    with tempfile.TemporaryFile("w+") as output:
        started = perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output if status else None)
        megabytes = finish(process)
        seconds = perf_counter() - started
        if process.returncode != status:
            sys.exit(f"{command} failed")
        output.seek(0)
        return Run(seconds, megabytes, output.read(1000))


def time_text(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def report(what, ours, against, theirs, most, megabytes):
    """`most` is the greatest ratio of our time to theirs that meets the target."""
    met = ours / theirs <= most and megabytes < MOST_MEGABYTES
    if most < 0.5:
        ratio, target = f"{theirs / ours:.0f}× faster", f"{1 / most:.0f}× faster"
    else:
        ratio, target = f"{ours / theirs:.2f}×", f"at most {most:g}×"
    cells = [what, time_text(ours), f"{against}: {time_text(theirs)}", ratio, target]
    print(f"| {' | '.join(cells)}{'' if met else ' MISSED'} | {megabytes:.0f} MB |", flush=True)
    missed.extend([] if met else [what])


def processes(what, ours, against, theirs, most, times=11, status=0):
    run(ours, status), run(theirs)
    # Taken in turn, so that a busy moment slows both.
    runs = [(run(ours, status), run(theirs)) for _ in range(times)]
    mine, other = (median(pair[n].seconds for pair in runs) for n in (0, 1))
    report(what, mine, against, other, most, max(pair[0].megabytes for pair in runs))


def question(what, name, most, their_times):
    def ask(who, times):
        runs = [run([sys.executable, HERE / "questions.py", name, who]) for _ in range(times)]
        answers = [json.loads(each.output) for each in runs]
        return median(a["seconds"] for a in answers), answers[0]["digest"], runs[0].megabytes

    ours, our_answer, megabytes = ask("ours", 5)
    theirs, their_answer, _ = ask("icepool", their_times)
    if our_answer != their_answer:
        sys.exit(f"{what}: the answers differ")
    report(what, ours, "icepool", theirs, most, megabytes)


def roster(folder, name, figures, **keys):
    path = Path(folder, f"{name}-{len(figures)}.json")
    path.write_text(json.dumps({"figures": figures, **keys}))
    return path


def odds(party, foes, rules, *more):
    return [UNAWARES, "odds", party, foes, "--rules", rules, *more]


def many_figures(folder):
    def gurps(number):
        rows = [
            {"name": f"F{n}", "iq": 5 + n % 13, "dx": 8 + n % 7, "speed": 4 + n % 17 / 4}
            for n in range(number)
        ]
        return odds(roster(folder, "gurps", rows), "6 orcs", "gurps-margins", "--format", "json")

    def dnd(number, rules, *more):
        rows = [
            {"name": f"F{n}", "dex": 3 + n % 16, "ac": n % 11, "hp": 1 + n, "thac0": 20 - n % 9}
            for n in range(number)
        ]
        return odds(roster(folder, "dnd", rows), "6 orcs", rules, *more)

    processes("GURPS odds, 1,000 unlike figures", gurps(1000), "100", gurps(100), 10, 5)
    for what, *how in (("1e", "add1e"), ("2e `individual`", "add2e", "--set", "individual=true")):
        processes(
            f"{what}, 10,000 unlike figures", dnd(10_000, *how), "1,000", dnd(1000, *how), 10, 3
        )


def many_rolls(folder):
    six = [{"name": f"H{n}", "dex": 8 + 2 * n, "wis": 18 - 2 * n, "aac": 12 + n} for n in range(6)]
    six = roster(folder, "party", six)
    stealthy = [
        {
            "name": f"S{n}",
            "stealth_bonus": n % 30 - 5,
            "armour": ["none", "chain"][n // 30 % 2],
            "hp": 1 + n,
            "attacks": 0,  # the damage of 300 is in the goblins' rows
        }
        for n in range(300)
    ]
    sneaks = odds(six, roster(folder, "sneaks", stealthy, conditions=["sneaking"]), "dnd5e-2014")
    processes("The lowest of 300 unlike d20 rolls", sneaks, "`odds`", PLAIN_ODDS, 2)
    quick = [{"name": f"Q{n}", "initiative_bonus": n % 40 - 10, "hp": 1 + n} for n in range(100)]
    ordered = odds(six, roster(folder, "quick", quick), "dnd5e-2014")
    processes("Initiative for 100 unlike entries", ordered, "`odds`", PLAIN_ODDS, 2)
    for rules in ("dnd5e-2014", "dnd5e-2024"):
        horde, one = (odds(six, f"{number} goblins, sneaking", rules) for number in (300, 1))
        processes(f"300 hidden goblins, `{rules}`", horde, "1 goblin", one, 2)


def refusals(folder):
    dice = random.Random(0)
    words = ["".join(dice.choices("abcdefghij", k=5)) for _ in range(5000)]
    junk = (" ".join(dice.choices(words, k=12)) + "\n" for _ in range(58_000))
    encoded = (base64.encodebytes(dice.randbytes(57)).decode() for _ in range(54_000))

    def rows(form):
        return (
            form.format(json.dumps({"name": f"F{n}", "dex": 9, "ac": 5})) for n in range(57_000)
        )

    # Written piece by piece, since a child's peak memory starts at this process's.
    for what, name, pieces in (
        ("4 MiB of junk text", "junk.txt", junk),
        ("4 MiB of base64", "base64.txt", encoded),
        ("400,000 values of JSON", "values.json", chain(['{"figures": ['], rows("{}, "), ["{}]}"])),
        ("400,000 values of YAML", "values.yaml", chain(["figures:\n"], rows("- {}\n"))),
        ("400,000 keys of YAML", "keys.yaml", (f"k{n:x}: 1\n" for n in range(400_001))),
    ):
        with Path(folder, name).open("w") as file:
            file.writelines(pieces)
        refused = odds(Path(folder, name), "6 orcs", "add1e")
        processes(f"Refusing {what}", refused, "`odds`", PLAIN_ODDS, 5, 5, status=2)


def new_encounter(dice):
    def hero(n):
        kind = dice.choice(["fighter", "elf ranger", "cleric", "halfling thief", "monk"])
        numbers = [dice.randint(*span) for span in ((1, 9), (4, 18), (0, 9), (5, 60))]
        return "Hero {}: {} level {} dex {} ac {} hp {}".format(chr(65 + n), kind, *numbers)

    foes = [f"{dice.choice(KINDS)} thac0 {dice.randint(12, 20)}" for _ in range(30)]
    sides = [{"figures": ["\n".join(lines)]} for lines in (map(hero, range(8)), foes)]
    rules = dice.choice(["add1e", "add1e-revised", "add2e"])
    return {"encounter": {"rules": rules, "sides": sides}}


def server():
    import httpx
    import psutil

    process = subprocess.Popen(
        [UNAWARES, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    )
    try:
        url = re.search(r"http://\S+/", process.stdout.readline())[0]

        def client(seed, requests, path="api/odds"):
            dice, answers = random.Random(seed), []
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
                for _ in range(requests):
                    body, started = new_encounter(dice), perf_counter()
                    status = http.post(path, json=body).status_code
                    answers.append((perf_counter() - started, status))
            return answers

        alone, imports = {"api/odds": [], "page/odds": []}, []
        for turn in range(12):  # in turn, since the machine's speed drifts
            for path, answers in alone.items():
                answers += client(f"{path} {turn}", 5, path)
            imports.append(run(IMPORT_ICEPOOL).seconds)
        baseline = median(imports)
        with ThreadPoolExecutor(20) as pool:
            crowd = [answer for each in pool.map(client, range(20), [10] * 20) for answer in each]
        family = [
            psutil.Process(process.pid),
            *psutil.Process(process.pid).children(recursive=True),
        ]
        megabytes = sum(each.memory_full_info().uss for each in family) / 2**20
    finally:
        process.terminate()
        process.wait()
    for path, answers in alone.items():
        ours = median(seconds for seconds, _ in answers)
        report(f"8 against 30 at `/{path}`", ours, "`import icepool`", baseline, 0.5, megabytes)
    errors = sum(status != 200 for each in (crowd, *alone.values()) for _, status in each)
    print(f"\n20 clients at once sent {len(crowd)} requests, and got {errors} errors.")
    missed.extend(["20 clients at once"] if errors else [])


def main():
    # An installed copy has its bytecode, so let the first runs write it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print("| Question | Unawares | Against | Result | Target | Peak memory |")
    print("| --- | ---: | --- | ---: | --- | ---: |")
    roll = [UNAWARES, "roll", "elf ranger dex 17, 3 fighters", "6 bugbears"]
    roll += ["--rules", "add1e-revised"]
    processes("`roll`, start to finish", roll, "`import icepool`", IMPORT_ICEPOOL, 2, 21)
    processes("`odds`, start to finish", PLAIN_ODDS, "`import icepool`", IMPORT_ICEPOOL, 2.5, 21)
    orcs = [[UNAWARES, "odds", "4 fighters", f"{number} orcs"] for number in (300, 1)]
    processes("`odds` for 300 orcs", orcs[0], "1 orc", orcs[1], 1.5)
    margins = ["total_margin=5..14", "max_net_bonus=0..9", "foes.modifier=0..9"]
    caps = ["cap=1..10", "Paladin.ac=0..9", "Paladin.dex=9..18"]
    marsh = [HAG, "--set", "place=wilderness", "--set", "terrain=marsh"]
    for what, who, names in (
        ("the delvers", [DELVERS], margins),
        ("the greenhag", [HAG], caps),
        ("the greenhag in a marsh", marsh, caps),
    ):
        sweep = [UNAWARES, "sweep", *who, *(word for name in names for word in ("--vary", name))]
        processes(f"1,000 points for {what}", sweep, "`odds`", [UNAWARES, "odds", *who], 10, 7)
    with tempfile.TemporaryDirectory() as folder:
        many_figures(folder)
        many_rolls(folder)
        refusals(folder)
    question("The greenhag's damage", "greenhag", 1, 5)
    question("A GURPS side's lost turns", "turns", 1, 5)
    if "--quick" not in sys.argv:
        question("Damage of 300 orcs, 600 attacks", "orcs", 1 / 400, 1)
    if "--all" in sys.argv:
        question("Two unlike groups of 300", "groups", 1 / 100, 1)
    server()
    sys.exit(f"Missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
