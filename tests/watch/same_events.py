"""The searches in play.html are the program's. test_page.c runs this."""
import json
import subprocess
import unittest

from browser import Browser

RUN = """const [setup, done] = arguments;
const code = new Blob([engineScript()]);
const worker = new Worker(URL.createObjectURL(code));
worker.onmessage = ({data}) => {
    worker.terminate();
    const unmarked = data.trace.searches.flatMap(({solver, events}) => {
        const lines = sourceOf(solver).text.split('\\n');
        return events.slice(0, 500).filter(event => lineOf(lines, event) < 0)
                     .map(({event}) => `${solver} ${event}`);
    });
    done(JSON.stringify({...data, unmarked: [...new Set(unmarked)]}));
};
worker.postMessage({setup: {...PLAIN_SETUP, ...setup}});"""
LIMITS = "--max-events 50000 --max-work 1000000 --timeout 60"
BREADTH_FIRST = "bfs-level,bfs-bidirectional,astar,dijkstra"


def ladder(arguments, text=None):
    printed = subprocess.run(f"ladder {arguments} --json", shell=True,
                             input=text, capture_output=True, text=True).stdout
    return [json.loads(line) for line in printed.splitlines()]


class SameEvents(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.page = Browser()
        cls.addClassCleanup(cls.page.driver.quit)
        cls.page.open("play.html")
        cls.every_solver = ",".join(cls.page.texts("#solvers label"))

    def compare(self, pair, options, solvers, piped=None, **setup):
        setup = {"from": pair[0], "to": pair[1], "solvers": solvers, **setup}
        reply = json.loads(self.page.driver.execute_async_script(RUN, setup))
        self.assertEqual(reply["unmarked"], [])
        trace = reply["trace"]
        printed = ladder(f"trace {trace['begin']} {trace['target']} {options}"
                         f" -s {solvers} {LIMITS}", piped)
        shown = [{"solver": search["solver"], **event}
                 for search in trace["searches"] for event in
                 [*search["events"],
                  {"event": "done", "word": trace["target"],
                   "depth": search["done"]["steps"], **search["done"]}]]
        self.assertEqual(len(shown), len(printed), setup)
        for ours, theirs in zip(shown, printed):
            self.assertEqual(ours, theirs, setup)
        return trace

    def test_it_offers_the_programs_solvers(self):
        self.assertEqual(
            self.every_solver.split(","),
            [row["name"] for row in ladder("list")
             if row["kind"] == "solver" and row["name"] != "table"])

    def test_every_solver_on_lists_in_any_script(self):
        for begin, target, words in (
                ("hit", "cog", "hot,dot,dog,lot,log,cog"),
                ("hit", "cog", "hot,cog"), ("hit", "cog", "hot"),
                ("hot", "hot", "hot"), ("사과", "수박", "사자,수자,수박,사박"),
                ("CAFE", "οδοΣ", "Café,cafσ,caοσ,cδοσ,ΟΔΟΣ,İδοσ,𐐀δοσ")):
            for cost in ("steps", "alphabet"):
                rule = "--cost alphabet" if cost == "alphabet" else ""
                self.compare((begin, target), f"-w {words} {rule}",
                             self.every_solver, list="own", cost=cost,
                             words=words)

    def test_the_english_list_under_each_rule(self):
        self.compare(("cold", "warm"), "--avoid cord", BREADTH_FIRST,
                     avoid="cord")
        self.compare(("cold", "warm"), "--avoid cold", "astar", avoid="cold")
        self.compare(("black", "white"), "--cost rarity", BREADTH_FIRST,
                     cost="rarity")
        self.compare(("car", "cheat"), "--add-drop --cost alphabet", "astar",
                     add_drop="1", cost="alphabet")

    def test_searches_that_run_out_of_budget(self):
        trace = self.compare(("cold", "warm"), "", "dfs-backtrack,dfs-first")
        self.assertEqual(trace["searches"][0]["done"]["status"], "budget")

    def test_each_family_gives_the_list_and_pair_of_generate(self):
        families = [row["name"] for row in ladder("list")
                    if row["kind"] == "family"]
        self.assertGreater(len(families), 5)
        for name in families:
            [made] = ladder(f"generate {name} --size 26")
            trace = self.compare(("", ""), "-d -", "bfs-level,dfs-bound",
                                 "\n".join(made["words"]), list=name,
                                 size="26")
            self.assertEqual((trace["begin"], trace["target"]),
                             (made["begin"], made["target"]))


unittest.main()
