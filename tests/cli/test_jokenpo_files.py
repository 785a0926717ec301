"""Traces, recorded CSV, saved states and config files."""

import json

from harness import ROOT, ProgramTest

DATA = ROOT / "tests" / "data" / "jokenpo"
NAMES = {"r": "rock", "p": "paper", "s": "scissors"}
HEADER = "game,round,player_move,opponent_move\n"
SMALL = HEADER + "1,1,rock,paper\n1,2,paper,rock\n1,3,paper,paper\n"
SMALL += "2,1,scissors,rock\n2,2,rock,rock\n"


class FileTest(ProgramTest):
    def replay(self, name, *flags):
        return self.json("replay", "jokenpo", str(name), *flags)

    def assert_predicts(self, ours, theirs):
        self.assertEqual(ours["level"], theirs["level"])
        self.assertAlmostEqual(ours["epsilon"], theirs["epsilon"], delta=1e-9)
        for key in ("q", "ai_dist"):
            for move in NAMES.values():
                self.assertAlmostEqual(ours[key][move], theirs[key][move], delta=1e-9)


class Traces(FileTest):
    def test_both_presets_predict_their_traces(self):
        for preset in ("described", "deployed"):
            lines = (DATA / f"{preset}_traces.jsonl").read_text().splitlines()
            traced = [json.loads(line) for line in lines]
            inputs = ("game", "round", "signals", "player_move", "ai_move")
            bare = [json.dumps({key: line[key] for key in inputs}) for line in traced]
            self.write("bare.jsonl", "\n".join(bare))
            rounds = self.replay("bare.jsonl", "--agent", f"ensemble:preset={preset}")["rounds"]
            self.assertEqual(len(rounds), 460)
            for ours, theirs in zip(rounds, traced):
                self.assert_predicts(ours, theirs)

    def test_another_model_s_trace_is_pointed_out(self):
        screen = self.standoff("replay", "jokenpo", str(DATA / "deployed_traces.jsonl")).stdout
        self.assertIn("differ from those of ensemble, first in round 6", " ".join(screen.split()))

    def test_what_play_and_replay_write_replays_the_same(self):
        files = ("-o", "game.json", "-o", "game.csv")
        played = self.json("play", "jokenpo", "ensemble", "signals", *files)["rounds"]
        self.replay("game.csv", "-o", "again.csv", "-o", "again.json", "--decimal-comma")
        for name in ("game.json", "game.csv", "again.csv", "again.json"):
            replayed = self.replay(name)["rounds"]
            self.assertEqual([r["q"] for r in replayed], [r["q"] for r in played])
        self.refused("replay", "jokenpo", "game.csv", "-o", "game.csv", saying="reads it")

    def test_a_fault_in_a_trace_names_its_place(self):
        good = '{"round":1,"player_move":"rock","ai_move":"paper"}\n'
        for line, saying in [
            ('{"round":2,"player_move":"ro', "t.jsonl:2 is not valid JSON"),
            ('{"round":2,"player_move":"x","ai_move":"r"}', 't.jsonl:2: player_move is "x"'),
            ('{"round":2,"player_move":"r"}', "t.jsonl:2: ai_move is missing"),
            ("[1]", "t.jsonl:2 must be an object"),
            (good.replace("1", "3"), "t.jsonl:2: game '1' goes from round 1 to 3"),
            (good, "t.jsonl:2: game '1' has round 1 twice"),
            (good.replace("1", '2,"signals":{"hover_ms":{"r":-1}}'), ":2: signals.hover_ms.r must"),
            (good.replace("1", '2,"signals":{"swiches":3}'), "did you mean 'switches'"),
        ]:
            self.refused("replay", "jokenpo", self.write("t.jsonl", good + line), saying=saying)
        self.refused("replay", "jokenpo", self.write("t.jsonl", "\n"), saying="t.jsonl is empty")


class RecordedCsv(FileTest):
    def test_the_ensemble_gains_the_reference_figures_on_people_and_keeps_them_with_a_budget(self):
        rows = [
            f"{game + 1},{number + 1},{NAMES[own]},{NAMES[theirs]}\n"
            for game, line in enumerate((DATA / "people.txt").read_text().splitlines())
            for number, (own, theirs) in enumerate(zip(*line.split()))
        ]
        self.write("people.csv", HEADER + "".join(rows))
        for preset, reference in [("described", 0.12), ("deployed", 0.17)]:
            flags = ("--recorded", "people.csv", "--effort", "0.001", "--threat", "signals")
            found = self.json("exploit", "jokenpo", f"ensemble:preset={preset}", *flags)
            gains = {row["budget"]: row["recorded"] / 50 for row in found["trade_off"]["budgets"]}
            self.assertAlmostEqual(gains[None], reference, delta=0.015)
            self.assertGreater(gains[5], 0.9 * gains[None])

    def test_totals_are_those_worked_out_by_hand(self):
        result = self.replay(self.write("r.csv", "move,ai_move\nr,r\nr,p\nr,p\n"))
        # A tie gains nothing; then paper is played with chance 0.8, and scissors with 0.1.
        self.assertAlmostEqual(result["ensemble_gain"], 2 * 0.7)
        found = {row["predictor"]: row for row in result["predictors"]}
        self.assertAlmostEqual(found["freq"]["accuracy"], (1 / 3 + 2) / 3)
        self.assertAlmostEqual(found["repeat"]["mean_chance"], (1 + 1.5 / 2.1) / 2)
        self.assertEqual((found["hover"]["rounds"], found["hover"]["accuracy"]), (0, None))

    def test_another_opponent_s_moves_are_followed_on_request(self):
        self.write("r.csv", SMALL)
        rounds = self.replay("r.csv", "--opponent", "recorded", "--game", "1")["rounds"]
        self.assertEqual([r["ai_move"] for r in rounds], ["paper", "rock", "paper"])
        rounds = self.replay("r.csv", "--seat", "2")["rounds"]
        self.assertEqual([r["player_move"][0] for r in rounds], list("prprr"))

    def test_ordinary_variants_read_like_the_clean_file(self):
        clean = self.replay(self.write("clean.csv", SMALL))
        lines = SMALL.splitlines()
        for text in [
            SMALL.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
            SMALL.replace("\n1,", "\n1.0,", 1),
            SMALL.replace(",", "\t").encode("utf-16"),
            "My games\n\n" + SMALL.replace(",", " , ").upper() + ",,,\n",
            SMALL.replace("rock", "pedra").replace("paper", '"pa"').replace("scissors", "T"),
            "\n".join(",".join(reversed(["note", *line.split(",")])) for line in lines),
            "\n".join(lines[k] for k in (0, 3, 5, 1, 0, 4, 2)).replace("_move", " Move"),
        ]:
            self.assertEqual(self.replay(self.write("variant.csv", text)), clean, text)

    def test_a_fault_names_its_line(self):
        for text, saying in [
            (SMALL + "2,3,spock,rock\n", "r.csv:7: player_move must be a move, not 'spock'"),
            (SMALL + "2,3,rock\n", "r.csv:7: opponent_move must be a move, not ''"),
            (SMALL + "#REF!,3,rock,rock\n", "r.csv:7: game must be"),
            (SMALL + "3,2,rock,rock\n", "r.csv:7: game '3' starts at round 2"),
            (SMALL + "2,x,rock,rock\n", "r.csv:7: round must be"),
            (SMALL + "2,3,rock,rock,rock\n", "r.csv:7: 5 cells under 4 headings"),
            (SMALL.replace("player_move", "mine"), "r.csv:1: no column is called player_move"),
            (HEADER, "r.csv has no rounds"),
        ]:
            self.refused("replay", "jokenpo", self.write("r.csv", text), saying=saying)


class SavedStates(FileTest):
    def next_round(self, options):
        self.write("next.csv", "player_move\nrock\n")
        return self.replay("next.csv", "--agent", f"ensemble:{options}")["rounds"][0]

    def test_the_page_s_state_gives_the_page_s_next_prediction_however_it_was_copied(self):
        expected = json.loads((DATA / "localstorage_next.json").read_text())
        text = (DATA / "localstorage.json").read_text()
        parsed = {key: json.loads(value) for key, value in json.loads(text).items()}
        for copy in (text, json.dumps(text), json.dumps({**parsed, "theme": "dark"})):
            self.assert_predicts(self.next_round("state=" + self.write("s.json", copy)), expected)

    def test_a_fault_in_a_state_names_its_place(self):
        text = (DATA / "localstorage.json").read_text()
        for old, new, saying in [
            ('\\"streak\\":1', '\\"streak\\":-1', "s.json: jkp_model.streak must be"),
            ('\\"postRes\\"', '\\"post\\"', "s.json: jkp_model.postRes is missing"),
            ('\\"papel|pedra\\"', '\\"papel\\"', "jkp_model.trans2: 'papel' must be two moves"),
            ('\\"wins\\":12', '\\"wins\\":51', "s.json: jkp_totals.wins must be"),
            ('\\"roundsSeen\\":50,', '\\"roundsSeen\\":50', "s.json: jkp_model is not valid JSON"),
            ("jkp_model", "model", "s.json has no 'jkp_model'"),
        ]:
            self.write("s.json", text.replace(old, new))
            self.refused("eval", "jokenpo", "ensemble:state=s.json", saying=saying)

    def test_files_of_format_1_open_and_later_formats_are_refused(self):
        self.assertEqual(self.next_round(f"state={DATA / 'model_format_1.json'}")["level"], 3)
        game = self.json("play", "jokenpo:rounds=4", str(DATA / "response_format_1.json"), "markov")
        self.assertEqual(game["payoff"], 4)
        for name, agent in [("model", "ensemble:state=f.json"), ("response", "f.json")]:
            text = (DATA / f"{name}_format_1.json").read_text()
            self.write("f.json", text.replace('"format": 1', '"format": 2'))
            self.refused("eval", "jokenpo", agent, saying="needs a newer standoff")

    def test_a_saved_response_cannot_start_a_program(self):
        self.write("r.json", '{"kind": "jokenpo_response", "agent": "jsonl:touch started"}')
        self.refused("eval", "jokenpo", "r.json", saying="must name a built-in agent")

    def test_options_and_a_config_turn_one_preset_into_the_other(self):
        config = {
            "table_start": 1,
            "table-alpha": 0,
            "decay-all-rows": False,
            "credit-first-round": True,
            "round-time": "on",
            "retest-hesitancy": True,
            "repeat": [0, 0.1, 0.15, 0.2],
            "ngram": "0/0.05/0.1/0.15",
            "repeat-streak": 0.9,
            "pivot-factor": 7,
        }
        agent = f"ensemble:config={self.write('c.json', json.dumps(config))}"
        agent += ",pivot-factor=1.2,pivot=0/0.05/0.1/0.12"
        result = self.replay(DATA / "deployed_traces.jsonl", "--agent", agent)
        self.assertLess(result["largest_difference"], 1e-9)
        self.write("c.json", '{"decay": 2}')
        self.refused("eval", "jokenpo", agent, saying="c.json: decay must be")
