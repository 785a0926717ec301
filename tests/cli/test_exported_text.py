"""Users' names come out of every game's exported code as they went in."""

import json
import runpy

from harness import ProgramTest

# A quote, a trigraph, a script tag, a mark that turns the direction of writing, and an emoji.
NAME = 'a"\\??/</script>é\u202b\U0001f600'


class ExportedText(ProgramTest):
    def answers(self, *export, call):
        self.standoff("export", *export, "-o", "t.py", "-o", "t.js")
        self.assertNotIn("</script>", self.read("t.js"))
        in_python = eval(call, runpy.run_path(str(self.folder / "t.py")))
        script = f"console.log(JSON.stringify(require('./t.js').{call}))"
        return in_python, json.loads(self.call("node", "-e", script).stdout)

    def test_an_action_of_a_lua_game(self):
        self.write(
            "game.lua",
            f"return {{ start = {{ n = 0 }}, actions = function() return {{ [[{NAME}]] }} end,\n"
            "step = function() return {} end }\n",
        )
        self.assertEqual(self.answers("game.lua", call="choose(0, 0, 0.5)"), (NAME, NAME))

    def test_an_action_of_a_matrix(self):
        self.write("game.csv", ',x\n"' + NAME.replace('"', '""') + '",1\n')
        self.assertEqual(self.answers("game.csv", call="choose(0.5)"), (NAME, NAME))

    def test_a_group_of_a_board(self):
        lot = {"name": "lot", "kind": "station", "group": NAME, "price": 70, "rent_by_count": [9]}
        squares = [{"name": "start", "kind": "start"}, {"name": "jail", "kind": "jail"}, lot]
        self.write("board.json", json.dumps({"squares": squares}))
        call = f"bid_limit({json.dumps(NAME, ensure_ascii=False)}, 'completing', 0, 2)"
        self.assertEqual(self.answers("board:file=board.json,rounds=5", "--games", "1", call=call), (0, 0))
